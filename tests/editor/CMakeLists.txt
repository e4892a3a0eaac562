# The editor's logic, which needs no window. ../program drives its panels.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(spindrift_editor_tests ${sources})
spindrift_test_options(spindrift_editor_tests)
target_link_libraries(spindrift_editor_tests PRIVATE spindrift_editor GTest::gtest_main)
gtest_discover_tests(spindrift_editor_tests PROPERTIES TIMEOUT 120)
