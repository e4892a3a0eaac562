target_sources(spindrift PRIVATE
    alias_table.cpp
    birth.cpp
    color_source.cpp
    composer.cpp
    drift.cpp
    elements.cpp
    hooks.cpp
    look.cpp
    motion.cpp
    particle_mesh.cpp
    programs.cpp
    recipe.cpp
    struct_loader.cpp
    shader_files.cpp
    shape.cpp
    sources.cpp
    values.cpp)
