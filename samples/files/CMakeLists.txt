# Writes pictures and effects, and never leaves a file half written.
add_library(spindrift_files STATIC
    create_effect.cpp effect_text.cpp json_patch.cpp json_syntax.cpp png.cpp save_effect.cpp sync.cpp write_file.cpp)
spindrift_compile_options(spindrift_files)
target_include_directories(spindrift_files SYSTEM PRIVATE ${SPINDRIFT_STB_INCLUDE_DIR})
target_link_libraries(spindrift_files PUBLIC spindrift_scene PRIVATE spindrift::io)
