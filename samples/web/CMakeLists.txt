# The static page, in site/ of the build folder. That folder is also the npm package, whose manifest leaves the page out.
set(site ${PROJECT_BINARY_DIR}/site)

function(spindrift_add_module target name)
    add_executable(${target} ${ARGN})
    spindrift_compile_options(${target})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${site})
    target_include_directories(${target} PRIVATE ..)
    target_link_options(${target} PRIVATE --bind --no-entry
        -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=GL
        -sMIN_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=4MB)
endfunction()

# The core is all that a host's own context needs. The player adds the samples, their scenery and CPU mode.
spindrift_add_module(spindrift_web_core spindrift-core conversions.cpp engine_bindings.cpp)
target_link_libraries(spindrift_web_core PRIVATE spindrift::io)
spindrift_add_module(spindrift_web spindrift-player conversions.cpp player.cpp player_bindings.cpp)
target_link_libraries(spindrift_web PRIVATE spindrift_stage)
add_dependencies(spindrift_web spindrift_web_core)

file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.css *.html *.js *.ts)
foreach(file IN LISTS files)
    configure_file(${file} ${site}/${file} COPYONLY)
endforeach()
file(GLOB_RECURSE effects CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/samples
    ../effects/*.json ../effects/*.obj ../effects/*.png)
foreach(file IN LISTS effects)
    configure_file(../${file} ${site}/${file} COPYONLY)
endforeach()
configure_file(package.json.in ${site}/package.json @ONLY)
