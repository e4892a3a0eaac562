cmake_minimum_required(VERSION 3.21)
project(winter LANGUAGES CXX)

find_package(spindrift 1.0 REQUIRED COMPONENTS io)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics)

add_executable(winter art.cpp main.cpp particles.cpp sprites.cpp)
target_link_libraries(winter PRIVATE spindrift::spindrift spindrift::io sfml-graphics)
