# Tests that need no GL context.
add_executable(spindrift_unit_tests
    compiler/alias_table_test.cpp
    compiler/parameters_test.cpp
    effect/binding_test.cpp
    effect/sub_emitter_test.cpp
    effect/validate_test.cpp
    gl/batch_test.cpp
    io/files_test.cpp
    io/grid_test.cpp
    io/limits_test.cpp
    io/locale_test.cpp
    io/read_test.cpp
    io/write_test.cpp
    scheduler/spawner_test.cpp)
spindrift_test_options(spindrift_unit_tests)
target_include_directories(spindrift_unit_tests PRIVATE .)
target_link_libraries(spindrift_unit_tests PRIVATE spindrift::io spindrift_internals GTest::gtest_main)

# The tests of the optional formats write their inputs with the same libraries' encoders.
find_package(nlohmann_json CONFIG REQUIRED)
get_target_property(formats spindrift_io SPINDRIFT_FORMATS)
spindrift_find_io_libraries("${formats}" REQUIRED)
target_link_libraries(spindrift_unit_tests PRIVATE nlohmann_json::nlohmann_json ${spindrift_io_libraries})
if(SPINDRIFT_WITH_PARTICLE_DESIGNER)
    target_sources(spindrift_unit_tests PRIVATE io/designer_test.cpp)
endif()
if(SPINDRIFT_WITH_OBJ AND SPINDRIFT_WITH_GLTF)
    target_sources(spindrift_unit_tests PRIVATE io/gltf_test.cpp io/mesh_test.cpp)
endif()
if(SPINDRIFT_WITH_WEBP AND SPINDRIFT_WITH_DDS)
    target_sources(spindrift_unit_tests PRIVATE io/dds_webp_test.cpp io/image_test.cpp)
endif()

target_compile_definitions(spindrift_unit_tests PRIVATE
    SPINDRIFT_SEEDS_FOLDER="${PROJECT_SOURCE_DIR}/tests/fuzz/seeds"
    SPINDRIFT_LOCALES_FOLDER="${CMAKE_CURRENT_BINARY_DIR}")
# Few machines have a locale with a decimal comma installed.
add_custom_command(OUTPUT tr_TR/LC_NUMERIC COMMAND localedef -i tr_TR -f ISO-8859-9 ./tr_TR VERBATIM)
target_sources(spindrift_unit_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/tr_TR/LC_NUMERIC)
gtest_discover_tests(spindrift_unit_tests PROPERTIES TIMEOUT 120)
