cmake_minimum_required(VERSION 3.21)
project(meteors LANGUAGES C CXX)

add_executable(meteors main.cpp ../minimal/window.cpp)

find_package(spindrift 1.1 REQUIRED)
target_link_libraries(meteors PRIVATE spindrift::spindrift spindrift::io)

# The rest is for the window, which is that of the minimal host.
find_package(glfw3 3.3 CONFIG REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_program(GLAD glad REQUIRED DOC "The glad 2 generator")
add_custom_command(OUTPUT glad/src/gl.c glad/include/glad/gl.h
    COMMAND ${GLAD} --quiet --reproducible --out-path glad --api gl:core=3.3 --extensions= c
    VERBATIM)
target_sources(meteors PRIVATE glad/src/gl.c glad/include/glad/gl.h)
target_include_directories(meteors SYSTEM PRIVATE ${STB_INCLUDE_DIR} ${CMAKE_CURRENT_BINARY_DIR}/glad/include)
target_compile_definitions(meteors PRIVATE GLFW_INCLUDE_NONE)
target_link_libraries(meteors PRIVATE glfw)
