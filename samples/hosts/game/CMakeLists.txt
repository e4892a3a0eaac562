cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)

find_package(spindrift 1.0 REQUIRED COMPONENTS io)
find_package(SDL2 CONFIG REQUIRED)
find_package(GLEW REQUIRED)
find_package(OpenGL REQUIRED)
find_path(STB_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb REQUIRED)

add_executable(game
    effects.cpp level.cpp main.cpp program.cpp render_target.cpp renderer.cpp scenery.cpp views.cpp window.cpp)
target_include_directories(game SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_link_libraries(game PRIVATE spindrift::spindrift spindrift::io SDL2::SDL2 GLEW::GLEW OpenGL::GL)
