# What a host needs around the engine: a GL loader, a context with no display, and a framebuffer to draw into.
include(SpindriftGlad)

add_library(spindrift_context STATIC framebuffer.cpp gl_api.cpp shader_program.cpp)
spindrift_compile_options(spindrift_context)
spindrift_generate_glad(spindrift_context --api gl:core=3.3,gles2=3.0 --merge --extensions= c)
target_include_directories(spindrift_context PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_link_libraries(spindrift_context PUBLIC spindrift::spindrift)

if(WIN32)
    target_sources(spindrift_context PRIVATE headless_wgl.cpp)
    target_link_libraries(spindrift_context PRIVATE opengl32 gdi32)
elseif(NOT EMSCRIPTEN)
    # FindOpenGL would demand libOpenGL as well, and every GL function is loaded at run time.
    find_path(SPINDRIFT_EGL_INCLUDE_DIR EGL/egl.h REQUIRED)
    find_library(SPINDRIFT_EGL_LIBRARY EGL REQUIRED)
    target_sources(spindrift_context PRIVATE headless_egl.cpp)
    target_include_directories(spindrift_context SYSTEM PRIVATE ${SPINDRIFT_EGL_INCLUDE_DIR})
    target_compile_definitions(spindrift_context PRIVATE EGL_NO_X11)
    target_link_libraries(spindrift_context PRIVATE ${SPINDRIFT_EGL_LIBRARY})
endif()
