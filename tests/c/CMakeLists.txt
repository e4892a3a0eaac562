# The C API, in a headless context.
add_executable(spindrift_c_tests control_test.cpp effect_test.cpp engine_test.cpp view_test.cpp)
spindrift_test_options(spindrift_c_tests)
target_link_libraries(spindrift_c_tests PRIVATE spindrift::c spindrift_context GTest::gtest_main)
add_test(NAME c.api COMMAND spindrift_c_tests --gtest_brief=1)
set_tests_properties(c.api PROPERTIES TIMEOUT 120)
