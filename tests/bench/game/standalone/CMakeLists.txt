# Builds this checkout's game benchmark against the engine in SPINDRIFT_ENGINE_SOURCE, which may be another release's.
# Both sides of the comparison are built by this file, so that they get the same options.
cmake_minimum_required(VERSION 3.21)
project(spindrift_game_bench LANGUAGES C CXX)

cmake_path(SET checkout NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../../..)
set(SPINDRIFT_ENGINE_SOURCE ${checkout} CACHE PATH "The root of the source tree whose engine is measured")

set(CMAKE_BUILD_TYPE Release)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(SPINDRIFT_WITH_ASSIMP OFF)
set(SPINDRIFT_WITH_PARTICLE_DESIGNER OFF)
add_subdirectory(${SPINDRIFT_ENGINE_SOURCE} spindrift EXCLUDE_FROM_ALL)

list(APPEND CMAKE_MODULE_PATH ${checkout}/engine/cmake)
add_subdirectory(${checkout}/samples/context context)
add_subdirectory(.. game)
