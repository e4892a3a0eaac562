target_sources(spindrift PRIVATE
    alias_table.cpp
    birth.cpp
    composer.cpp
    look.cpp
    motion.cpp
    programs.cpp
    recipe.cpp
    row_loader.cpp
    shape.cpp
    values.cpp)
