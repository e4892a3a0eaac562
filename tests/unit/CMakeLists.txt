# Tests that need no GL context.
add_executable(spindrift_unit_tests
    effect/validate_test.cpp
    io/files_test.cpp
    io/read_test.cpp
    io/write_test.cpp)
spindrift_compile_options(spindrift_unit_tests)
target_include_directories(spindrift_unit_tests PRIVATE . ${spindrift_SOURCE_DIR}/engine/src)
target_link_libraries(spindrift_unit_tests PRIVATE spindrift::io GTest::gtest_main)
gtest_discover_tests(spindrift_unit_tests)
