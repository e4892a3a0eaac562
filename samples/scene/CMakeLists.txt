# The built-in samples, and how an effect's preview is played and seen. It knows no window system and calls no GL.
set(samples bubbles fire illusion trail stardust ring fountain morph fireworks campfire rain galaxy confetti tornado)
list(TRANSFORM samples APPEND .json)
set(assets
    assets/galaxy.png assets/plank.obj assets/puff.png morph/knot.obj morph/planet.obj morph/spark.png morph/teapot.obj)

add_library(spindrift_scene STATIC camera.cpp catalogue.cpp scene.cpp timeline.cpp)
spindrift_compile_options(spindrift_scene)
spindrift_embed(spindrift_scene samples ${CMAKE_CURRENT_SOURCE_DIR}/../effects ${samples})
spindrift_embed(spindrift_scene assets ${CMAKE_CURRENT_SOURCE_DIR}/../effects ${assets})
target_include_directories(spindrift_scene PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_link_libraries(spindrift_scene PUBLIC spindrift::io PRIVATE spindrift::cpu)
