target_sources(spindrift PRIVATE
    alias_table.cpp
    birth.cpp
    color_source.cpp
    composer.cpp
    look.cpp
    motion.cpp
    programs.cpp
    recipe.cpp
    struct_loader.cpp
    shape.cpp
    sources.cpp
    values.cpp)
