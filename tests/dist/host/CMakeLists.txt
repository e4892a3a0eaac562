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
    target_link_libraries(checking PRIVATE spindrift::c)
endif()
