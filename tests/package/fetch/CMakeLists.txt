# A host that has a glm of its own, and builds Spindrift from SPINDRIFT_URL.
cmake_minimum_required(VERSION 3.24)
project(fetch LANGUAGES CXX)

find_path(GLM_INCLUDE_DIR glm/glm.hpp REQUIRED)
add_library(glm::glm INTERFACE IMPORTED)
target_include_directories(glm::glm INTERFACE ${GLM_INCLUDE_DIR})
set(CMAKE_DISABLE_FIND_PACKAGE_glm ON)

include(FetchContent)
FetchContent_Declare(spindrift GIT_REPOSITORY ${SPINDRIFT_URL} GIT_TAG main OVERRIDE_FIND_PACKAGE)
FetchContent_MakeAvailable(spindrift)

if(CMAKE_BUILD_TYPE OR CMAKE_RUNTIME_OUTPUT_DIRECTORY)
    message(FATAL_ERROR "Spindrift has changed its host's settings")
endif()
# The hosts below find GLFW for themselves, and the cache remembers that after the first run.
if(DEFINED glfw3_DIR AND NOT DEFINED minimal_SOURCE_DIR)
    message(FATAL_ERROR "Spindrift has looked for GLFW")
endif()
set_target_properties(spindrift spindrift_io spindrift_cpu spindrift_c
    PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

add_executable(refusals refusals.cpp)
target_link_libraries(refusals PRIVATE spindrift::spindrift spindrift::io spindrift::cpu)
add_subdirectory(../../../samples/hosts/minimal minimal)
add_subdirectory(../../../samples/hosts/c c)
