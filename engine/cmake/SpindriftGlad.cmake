# Generates GL loaders with glad 2, at build time and offline.

# Generates <glad/gl.h> and its source for a target. The remaining arguments go to glad.
function(spindrift_generate_glad target)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}_loader)
    add_custom_command(OUTPUT ${folder}/src/gl.c ${folder}/include/glad/gl.h
        COMMAND ${SPINDRIFT_GLAD} --quiet --reproducible --out-path ${folder} ${ARGN}
        VERBATIM)
    target_sources(${target} PRIVATE ${folder}/src/gl.c ${folder}/include/glad/gl.h)
    set_source_files_properties(${folder}/src/gl.c PROPERTIES COMPILE_OPTIONS -w)
    target_include_directories(${target} SYSTEM PUBLIC $<BUILD_INTERFACE:${folder}/include>)
endfunction()
