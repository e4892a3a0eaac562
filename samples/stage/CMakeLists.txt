# What is drawn round the particles: the ground, the obstacles, bloom and the editor's aids.
add_library(spindrift_stage STATIC aids.cpp bloom.cpp render_target.cpp scenery.cpp screen_shader.cpp stage.cpp)
spindrift_compile_options(spindrift_stage)
spindrift_embed(spindrift_stage stage_shaders ${CMAKE_CURRENT_SOURCE_DIR}
    backdrop.frag blur.frag composite.frag fill.frag grid.frag scenery.frag screen.vert)
target_link_libraries(spindrift_stage PUBLIC spindrift_context spindrift_scene)
