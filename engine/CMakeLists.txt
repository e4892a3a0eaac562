include(SpindriftDependencies)

spindrift_add_library(spindrift spindrift)
target_include_directories(spindrift PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(spindrift PUBLIC glm::glm)
target_compile_definitions(spindrift PUBLIC $<$<BOOL:${BUILD_SHARED_LIBS}>:SPINDRIFT_SHARED>)
if(EMSCRIPTEN)
    target_link_options(spindrift PUBLIC -fexceptions -sMAX_WEBGL_VERSION=2)
endif()

# What it takes to include the core's private headers, which share declarations with the shaders.
set(shaders ${PROJECT_SOURCE_DIR}/shaders)
add_library(spindrift_internals INTERFACE)
target_include_directories(spindrift_internals INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/src ${shaders})
target_link_libraries(spindrift PRIVATE $<BUILD_INTERFACE:spindrift_internals>)

file(GLOB_RECURSE shader_files CONFIGURE_DEPENDS RELATIVE ${shaders}
    ${shaders}/*.glsl ${shaders}/*.vert ${shaders}/*.frag ${shaders}/*.comp)
if(EMSCRIPTEN)
    list(FILTER shader_files EXCLUDE REGEX "[.]comp$")  # WebGL2 has no compute shaders.
endif()
spindrift_embed(spindrift shader_files ${shaders} ${shader_files})

foreach(folder IN ITEMS effect compiler scheduler gl resources simulation rendering engine io cpu c)
    add_subdirectory(src/${folder})
endforeach()
if(SPINDRIFT_SMALL)
    set_source_files_properties(src/effect/memory_guard.cpp PROPERTIES COMPILE_OPTIONS -fexceptions)
    target_compile_options(spindrift_c PRIVATE -fexceptions)
    target_compile_options(spindrift_cpu PRIVATE -O3 -fno-lto)
endif()
foreach(target IN ITEMS spindrift spindrift_io spindrift_cpu spindrift_c)
    target_include_directories(${target} PRIVATE src)
endforeach()
