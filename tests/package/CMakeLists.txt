# The package, used from outside as a host's project would use it.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

set(environment
    CC=${CMAKE_C_COMPILER}
    CXX=${CMAKE_CXX_COMPILER}
    CMAKE_COMMAND=${CMAKE_COMMAND}
    CMAKE_GENERATOR=${CMAKE_GENERATOR}
    SPINDRIFT_BUILD=${PROJECT_BINARY_DIR}
    SPINDRIFT_GLAD=${SPINDRIFT_GLAD})

foreach(suite IN ITEMS fetched installed deb snippets)
    add_test(NAME package.${suite}
        COMMAND Python3::Interpreter -B -m unittest -v test_${suite}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(package.${suite} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 600)
endforeach()
# Both install the build tree, which writes its manifest there.
set_tests_properties(package.installed package.deb PROPERTIES RESOURCE_LOCK install_manifest)
