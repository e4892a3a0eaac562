# The built-in samples, and how an effect's preview is played and seen. It knows no window system and calls no GL.
set(folder ${CMAKE_CURRENT_SOURCE_DIR}/../effects)
file(GLOB samples CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.json)
file(GLOB assets CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*/*.png ${folder}/*/*.obj)

add_library(spindrift_scene STATIC
    camera.cpp catalogue.cpp framing.cpp instance_path.cpp obstacles.cpp scene.cpp timeline.cpp)
spindrift_compile_options(spindrift_scene)
spindrift_embed(spindrift_scene samples ${folder} ${samples})
spindrift_embed(spindrift_scene assets ${folder} ${assets})
target_include_directories(spindrift_scene PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_link_libraries(spindrift_scene PUBLIC spindrift::io PRIVATE spindrift::cpu)
