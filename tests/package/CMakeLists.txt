# The package, used from outside as a host's project would use it.
set(environment
    CC=${CMAKE_C_COMPILER}
    CXX=${CMAKE_CXX_COMPILER}
    CMAKE_COMMAND=${CMAKE_COMMAND}
    CMAKE_GENERATOR=${CMAKE_GENERATOR}
    SPINDRIFT_BUILD=${PROJECT_BINARY_DIR}
    SPINDRIFT_GLAD=${SPINDRIFT_GLAD})

foreach(suite IN ITEMS fetched installed games deb)
    spindrift_add_python_test(package ${suite} ${environment})
endforeach()
# These install the build tree, which writes its manifest there.
set_tests_properties(package.installed package.games package.deb PROPERTIES RESOURCE_LOCK install_manifest)

# Never built. It gives the sources that only other configurations compile an entry in compile_commands.json, for
# editors and the linter.
find_package(SDL2 CONFIG REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
file(GLOB_RECURSE elsewhere CONFIGURE_DEPENDS
    *.cpp ${PROJECT_SOURCE_DIR}/samples/hosts/*.cpp ${PROJECT_SOURCE_DIR}/samples/program/view_headless.cpp
    ${PROJECT_SOURCE_DIR}/engine/src/*unsupported.cpp)
add_library(spindrift_elsewhere OBJECT EXCLUDE_FROM_ALL ${elsewhere})
spindrift_compile_options(spindrift_elsewhere)
target_compile_definitions(spindrift_elsewhere PRIVATE GLFW_INCLUDE_NONE)
target_include_directories(spindrift_elsewhere SYSTEM PRIVATE ${SPINDRIFT_STB_INCLUDE_DIR})
target_include_directories(spindrift_elsewhere PRIVATE ${PROJECT_SOURCE_DIR}/engine/src)
target_link_libraries(spindrift_elsewhere PRIVATE spindrift_context SDL2::SDL2 sfml-graphics)
