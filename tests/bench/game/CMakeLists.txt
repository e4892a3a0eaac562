# The game benchmark's program, and the test of its counts. standalone/ builds the program against any engine's source.
find_package(nlohmann_json 3.10 CONFIG REQUIRED)

# Every function of core GL is counted, so the list comes from Khronos's header. Extensions end in capitals.
find_file(SPINDRIFT_GL_CORE_HEADER GL/glcorearb.h REQUIRED)
file(STRINGS ${SPINDRIFT_GL_CORE_HEADER} functions REGEX "^GLAPI .*APIENTRY gl[A-Za-z0-9_]*([a-z0-9]|[0-9]D) ")
string(REGEX REPLACE "GLAPI [^(]*APIENTRY (gl[A-Za-z0-9_]*) [^)]*\\)[\\;]*" "SPINDRIFT_COUNT(\\1)\n" functions "${functions}")
file(CONFIGURE OUTPUT generated/gl_functions.inc CONTENT "${functions}")

add_library(spindrift_game_scenes STATIC gl_counts.cpp host.cpp kills.cpp level.cpp steady_effect.cpp)
spindrift_compile_options(spindrift_game_scenes)
target_include_directories(spindrift_game_scenes SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
# It has Khronos's declarations, which cannot stand beside glad's.
set_property(SOURCE gl_counts.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
set_property(SOURCE gl_counts.cpp PROPERTY COMPILE_DEFINITIONS GL_GLEXT_PROTOTYPES)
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
