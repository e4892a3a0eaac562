# The game benchmark's program, and the test of its counts. standalone/ builds the program against any engine's source.
find_package(nlohmann_json 3.10 CONFIG REQUIRED)

add_library(spindrift_game_scenes STATIC fountain.cpp gl_counts.cpp host.cpp kills.cpp level.cpp)
spindrift_compile_options(spindrift_game_scenes)
target_link_libraries(spindrift_game_scenes PUBLIC spindrift_context PRIVATE spindrift::io)

add_executable(spindrift_game_bench main.cpp)
spindrift_compile_options(spindrift_game_bench)
target_link_libraries(spindrift_game_bench PRIVATE spindrift_game_scenes nlohmann_json::nlohmann_json)

if(SPINDRIFT_BUILD_TESTS)
    add_executable(spindrift_game_tests level_test.cpp)
    spindrift_test_options(spindrift_game_tests)
    target_link_libraries(spindrift_game_tests PRIVATE spindrift_game_scenes GTest::gtest_main)
    target_compile_definitions(spindrift_game_tests PRIVATE
        SPINDRIFT_LEVEL_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/effects")
    add_test(NAME game.level COMMAND spindrift_game_tests --gtest_brief=1)
    set_tests_properties(game.level PROPERTIES
        ENVIRONMENT MESA_SHADER_CACHE_DIR=${CMAKE_CURRENT_BINARY_DIR} TIMEOUT 600)
endif()
