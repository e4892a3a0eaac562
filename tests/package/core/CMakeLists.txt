# A host that wants the engine alone.
cmake_minimum_required(VERSION 3.21)
project(core LANGUAGES CXX)

set(REQUEST COMPONENTS spindrift CACHE STRING "What to ask of the package")
find_package(spindrift ${REQUEST} REQUIRED)

add_executable(core main.cpp)
target_link_libraries(core PRIVATE spindrift::spindrift)
