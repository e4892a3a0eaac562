# What the editor does to an effect and its file. It knows no window and no GL; its panels are in ../viewer.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(spindrift_editor STATIC ${sources})
spindrift_compile_options(spindrift_editor)
target_link_libraries(spindrift_editor PUBLIC spindrift_scene spindrift_files spindrift::io)
