cmake_minimum_required(VERSION 3.21)
project(host LANGUAGES CXX)

if(OWN_GLM)
    find_package(glm CONFIG REQUIRED)
endif()
add_subdirectory(spindrift-source)

add_executable(${HOST} ${HOST}.cpp)
if(HOST STREQUAL "drawing")
    target_link_libraries(drawing PRIVATE spindrift::spindrift spindrift::io EGL GLESv2)
else()
    # The C API asks nothing of its host's language, so this host states its own.
    target_compile_features(checking PRIVATE cxx_std_17)
    target_link_libraries(checking PRIVATE spindrift::c)
endif()
