# The playing preview that the program and the page share.
add_executable(spindrift_scene_tests mode_test.cpp)
spindrift_test_options(spindrift_scene_tests)
target_include_directories(spindrift_scene_tests PRIVATE ../gl)
target_link_libraries(spindrift_scene_tests PRIVATE spindrift_gl_harness spindrift_scene GTest::gtest_main)
add_test(NAME scene COMMAND spindrift_scene_tests --gtest_brief=1)
set_property(TEST scene PROPERTY ENVIRONMENT MESA_SHADER_CACHE_DIR=${CMAKE_CURRENT_BINARY_DIR})
