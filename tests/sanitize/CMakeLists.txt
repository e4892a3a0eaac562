# The whole project under Clang's address and undefined-behaviour sanitisers, with the fuzzer.
cmake_minimum_required(VERSION 3.21)
project(spindrift_sanitized LANGUAGES C CXX)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(SPINDRIFT_BUILD_TESTS ON)
set(SPINDRIFT_WARNINGS_AS_ERRORS ON)

# Optimising would take longer than it saves.
add_compile_options(-O0 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all)
add_link_options(-fsanitize=address,undefined)
add_subdirectory(../.. spindrift EXCLUDE_FROM_ALL)

target_compile_options(spindrift_io PRIVATE
    -fsanitize=fuzzer-no-link -fsanitize-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/ignored.txt)
add_executable(spindrift_fuzz $<TARGET_OBJECTS:spindrift_fuzz_readers>)
target_link_libraries(spindrift_fuzz PRIVATE spindrift::io)
target_link_options(spindrift_fuzz PRIVATE -fsanitize=fuzzer)

# The suites in which objects come and go, buffers grow, and records are found by index.
find_package(GTest REQUIRED)
set(suites capacity edit leak)
list(TRANSFORM suites REPLACE ".+" "../gl/\\0_test.cpp")
add_executable(spindrift_sanitized_gl_tests ${suites})
spindrift_compile_options(spindrift_sanitized_gl_tests)
target_link_libraries(spindrift_sanitized_gl_tests PRIVATE spindrift_gl_harness GTest::gtest_main)
# The project's own targets are built only on demand.
add_dependencies(spindrift_sanitized_gl_tests spindrift_unit_tests)
