cmake_minimum_required(VERSION 3.21)
project(spindrift_c_host LANGUAGES C)

find_package(spindrift REQUIRED)
find_package(glfw3 REQUIRED)
find_package(OpenGL REQUIRED)

add_executable(c_host main.c)
set_target_properties(c_host PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(c_host PRIVATE spindrift::c glfw OpenGL::GL)
