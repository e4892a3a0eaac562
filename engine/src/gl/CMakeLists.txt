include(SpindriftGlad)

# The private loader. It keeps its pointers in a struct, and its few external names are renamed so that a host's own
# glad never meets them. Versions past GL 3.3 and ES 3.0 are for state that a newer host may have set, and for quicker
# ways to the same picture.
set(extensions GL_ARB_clip_control GL_ARB_draw_buffers_blend GL_ARB_transform_feedback2 GL_EXT_clip_control
    GL_EXT_disjoint_timer_query GL_EXT_texture_buffer GL_KHR_parallel_shader_compile)
list(JOIN extensions , extensions)
add_library(spindrift_loader OBJECT EXCLUDE_FROM_ALL)
spindrift_generate_glad(spindrift_loader --api gl:core=4.5,gles2=3.2 --merge --extensions ${extensions} c --mx)
target_compile_definitions(spindrift_loader PUBLIC
    GladGLContext=SpindriftGlFunctions
    gladLoadGLContext=spindriftLoadGl
    gladLoadGLContextUserPtr=spindriftLoadGlWith
    gladLoadGLES2Context=spindriftLoadGles
    gladLoadGLES2ContextUserPtr=spindriftLoadGlesWith)
set_target_properties(spindrift_loader PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_link_libraries(spindrift_internals INTERFACE spindrift_loader)

target_sources(spindrift PRIVATE
    $<TARGET_OBJECTS:spindrift_loader>
    bindings.cpp
    buffer.cpp
    context.cpp
    context_mark.cpp
    draw_target.cpp
    feedback.cpp
    program.cpp
    render_texture.cpp
    row_stream.cpp
    state_guard.cpp
    stopwatch.cpp
    texel_buffer.cpp
    texture.cpp
    workarounds.cpp
    $<$<BOOL:${EMSCRIPTEN}>:${CMAKE_CURRENT_SOURCE_DIR}/webgl.cpp>)

# A loader that finds functions by name would link all of WebGL. A small build links only those that the engine calls.
if(SPINDRIFT_SMALL)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/../*.?pp)
    set(script ${PROJECT_SOURCE_DIR}/engine/cmake/webgl_functions.cmake)
    set(list ${CMAKE_CURRENT_BINARY_DIR}/generated/webgl_functions.inc)
    add_custom_command(OUTPUT ${list}
        COMMAND ${CMAKE_COMMAND} -DOUTPUT=${list} -DHEADER=${EMSCRIPTEN_ROOT_PATH}/system/include/GLES3/gl3.h
            "-DSOURCES=${sources}" -P ${script}
        DEPENDS ${sources} ${script}
        VERBATIM)
    add_library(spindrift_linked_webgl OBJECT linked_webgl.cpp ${list})
    spindrift_compile_options(spindrift_linked_webgl)
    target_include_directories(spindrift_linked_webgl PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated ../../include)
    target_link_libraries(spindrift_linked_webgl PRIVATE spindrift_internals glm::glm)
    target_sources(spindrift PRIVATE $<TARGET_OBJECTS:spindrift_linked_webgl>)
endif()
