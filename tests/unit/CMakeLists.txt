# Tests that need no GL context.
add_executable(spindrift_unit_tests
    compiler/alias_table_test.cpp
    compiler/parameters_test.cpp
    effect/binding_test.cpp
    effect/sub_emitter_test.cpp
    effect/validate_test.cpp
    gl/batch_test.cpp
    $<$<BOOL:${SPINDRIFT_WITH_PARTICLE_DESIGNER}>:io/designer_test.cpp>
    io/files_test.cpp
    io/grid_test.cpp
    io/image_test.cpp
    io/limits_test.cpp
    io/locale_test.cpp
    $<$<BOOL:${SPINDRIFT_WITH_ASSIMP}>:io/mesh_test.cpp>
    io/read_test.cpp
    io/write_test.cpp
    scheduler/spawner_test.cpp)
spindrift_test_options(spindrift_unit_tests)
target_include_directories(spindrift_unit_tests PRIVATE .)
target_link_libraries(spindrift_unit_tests PRIVATE spindrift::io spindrift_internals GTest::gtest_main)
target_compile_definitions(spindrift_unit_tests PRIVATE
    SPINDRIFT_SEEDS_FOLDER="${PROJECT_SOURCE_DIR}/tests/fuzz/seeds"
    SPINDRIFT_LOCALES_FOLDER="${CMAKE_CURRENT_BINARY_DIR}")
# Few machines have a locale with a decimal comma installed.
add_custom_command(OUTPUT tr_TR/LC_NUMERIC COMMAND localedef -i tr_TR -f ISO-8859-9 ./tr_TR VERBATIM)
target_sources(spindrift_unit_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/tr_TR/LC_NUMERIC)
gtest_discover_tests(spindrift_unit_tests PROPERTIES TIMEOUT 120)
