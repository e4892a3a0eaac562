target_sources(spindrift PRIVATE
    alias_table.cpp
    analysis/bounds.cpp
    analysis/bounds_padding.cpp
    analysis/emitter_view.cpp
    analysis/lifetime.cpp
    analysis/placement.cpp
    analysis/stepping.cpp
    analysis/support.cpp
    bulk_data.cpp
    closed_mesh.cpp
    compile.cpp
    compile_birth.cpp
    compile_curves.cpp
    compile_form.cpp
    compile_look.cpp
    compile_material.cpp
    compile_modules.cpp
    compile_motion.cpp
    compile_outline.cpp
    even_path.cpp
    features.cpp
    parameters.cpp
    population.cpp
    primitives.cpp
    queries.cpp
    rate_profile.cpp
    shaders/assembler.cpp
    shaders/dead_branches.cpp
    shaders/generated_files.cpp
    shaders/glsl_parser.cpp
    shaders/hooks.cpp
    shaders/permutation.cpp
    shaders/programs.cpp
    shaders/shader_files.cpp
    shaders/struct_loader.cpp
    validate.cpp
    value_writer.cpp)

# Every module is also compiled as C++. Its file's name gives its struct: colliders/height_field.glsl declares
# HeightFieldCollider.
set(text "")
foreach(kind IN ITEMS Shape Force Collider)
    string(TOLOWER ${kind}s folder)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE ${shaders} ${shaders}/modules/${folder}/*.glsl)
    set(list "")
    foreach(file IN LISTS files)
        get_filename_component(stem ${file} NAME_WE)
        string(REPLACE "_" ";" words ${stem})
        set(struct "")
        foreach(word IN LISTS words)
            string(SUBSTRING ${word} 0 1 initial)
            string(SUBSTRING ${word} 1 -1 rest)
            string(TOUPPER ${initial} initial)
            string(APPEND struct ${initial}${rest})
        endforeach()
        string(APPEND text "#include \"${file}\"\n")
        string(APPEND list " MODULE(${kind}, ${struct}${kind})")
    endforeach()
    string(TOUPPER ${folder} macro)
    string(APPEND text "#define SPINDRIFT_${macro}(MODULE)${list}\n")
endforeach()
file(CONFIGURE OUTPUT generated/modules.inc CONTENT "${text}")
target_include_directories(spindrift_internals INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/generated)
