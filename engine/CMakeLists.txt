find_package(glm CONFIG REQUIRED)

spindrift_add_library(spindrift spindrift)
target_include_directories(spindrift PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(spindrift PUBLIC glm::glm)
target_compile_definitions(spindrift PUBLIC $<$<BOOL:${BUILD_SHARED_LIBS}>:SPINDRIFT_SHARED>)

add_subdirectory(src/effect)
add_subdirectory(src/io)
