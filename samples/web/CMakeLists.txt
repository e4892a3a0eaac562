# The static page and its JavaScript module, in site/ of the build folder.
set(site ${PROJECT_BINARY_DIR}/site)

add_executable(spindrift_web bindings.cpp player.cpp)
spindrift_compile_options(spindrift_web)
set_target_properties(spindrift_web PROPERTIES OUTPUT_NAME spindrift-core RUNTIME_OUTPUT_DIRECTORY ${site})
target_link_libraries(spindrift_web PRIVATE spindrift_stage)
target_link_options(spindrift_web PRIVATE --bind --no-entry
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=GL
    -sMIN_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=4MB)

foreach(file IN ITEMS example.html files.js gallery.css gallery.js gestures.js index.html meter.js spindrift.js)
    configure_file(${file} ${site}/${file} COPYONLY)
endforeach()
