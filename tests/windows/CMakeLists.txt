# The project for Windows, from the dependencies that are only headers.
cmake_minimum_required(VERSION 3.21)
project(spindrift_for_windows LANGUAGES C CXX)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(BUILD_SHARED_LIBS ON)
set(SPINDRIFT_BUILD_SAMPLES ON)
set(SPINDRIFT_HEADLESS ON)
set(SPINDRIFT_WARNINGS_AS_ERRORS ON)
add_subdirectory(../.. spindrift)
add_subdirectory(../compatibility/hosts hosts)

# Compiled but not linked: there is no GLFW or Dear ImGui for MinGW here, only their headers.
file(GLOB viewer CONFIGURE_DEPENDS ../../samples/program/viewer/*.cpp ../../samples/program/editor/*.cpp)
find_path(imgui imgui.h PATH_SUFFIXES imgui REQUIRED)
add_library(spindrift_compiled_only OBJECT ${viewer} after_windows_h.cpp)
set_property(SOURCE after_windows_h.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
spindrift_compile_options(spindrift_compiled_only)
target_compile_options(spindrift_compiled_only PRIVATE -O0)
target_compile_definitions(spindrift_compiled_only PRIVATE GLFW_INCLUDE_NONE)
target_include_directories(spindrift_compiled_only SYSTEM PRIVATE ${imgui} ${imgui}/backends)
target_link_libraries(spindrift_compiled_only PRIVATE spindrift_stage)
