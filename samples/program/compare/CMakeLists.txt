add_library(spindrift_compare OBJECT
    ab_benchmark.cpp chart.cpp compare.cpp difference.cpp json.cpp looks.cpp spark_shader.cpp spark_show.cpp table.cpp)
spindrift_compile_options(spindrift_compare)
spindrift_embed(spindrift_compare spark_shaders ${CMAKE_CURRENT_SOURCE_DIR} sparks.frag)
target_link_libraries(spindrift_compare PRIVATE spindrift_files spindrift_stage nlohmann_json::nlohmann_json)
target_link_libraries(spindrift_program PRIVATE spindrift_compare)
