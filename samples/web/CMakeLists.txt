# The static page, in site/ of the build folder. That folder is also the npm package, whose manifest leaves the page out.
set(site ${PROJECT_BINARY_DIR}/site)

# What the modules share.
add_library(spindrift_web_common STATIC assets.cpp conversions.cpp)
spindrift_compile_options(spindrift_web_common)
target_include_directories(spindrift_web_common PUBLIC .. ${PROJECT_SOURCE_DIR}/engine/src)
target_link_libraries(spindrift_web_common PUBLIC spindrift::io)

if(NOT SPINDRIFT_SMALL)
    message(FATAL_ERROR "The page needs SPINDRIFT_SMALL=ON. For the libraries alone, set SPINDRIFT_BUILD_SAMPLES=OFF.")
endif()

add_custom_target(spindrift_web)
function(spindrift_add_module name optimisation)
    set(target spindrift_web_${name})
    add_executable(${target} ${ARGN})
    add_dependencies(spindrift_web ${target})
    spindrift_compile_options(${target})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME spindrift-${name} RUNTIME_OUTPUT_DIRECTORY ${site})
    target_link_libraries(${target} PRIVATE spindrift_web_common)
    target_link_options(${target} PRIVATE --bind --no-entry ${optimisation}
        -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
        -sTEXTDECODER=2 -sINCOMING_MODULE_JS_API=instantiateWasm,onAbort
        -sMIN_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=4MB)
endfunction()

# The core is the engine, and what `play` must know of an effect. The other module is the same in CPU mode.
set(preview camera.cpp framing.cpp instance_path.cpp obstacles.cpp timeline.cpp)
list(TRANSFORM preview PREPEND ../scene/)
add_library(spindrift_web_bindings OBJECT
    engine_bindings.cpp limit_bindings.cpp mode_bindings.cpp preview_bindings.cpp strtod.cpp ${preview})
spindrift_compile_options(spindrift_web_bindings)
target_link_libraries(spindrift_web_bindings PRIVATE spindrift_web_common)
spindrift_add_module(core -Oz gpu_engine.cpp)
spindrift_add_module(cpu -Oz cpu_engine.cpp)
target_link_libraries(spindrift_web_cpu PRIVATE spindrift::cpu)
find_package(Python3 REQUIRED)
foreach(name IN ITEMS core cpu)
    target_link_libraries(spindrift_web_${name} PRIVATE spindrift_web_bindings)
    # Functions that have one caller compress better where they are than inside it.
    target_link_options(spindrift_web_${name} PRIVATE -flto -Wl,--wrap=strtod -sMALLOC=emmalloc
        -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=30)
    add_custom_command(TARGET spindrift_web_${name} POST_BUILD
        COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/order_functions.py ${site}/spindrift-${name}.wasm
        COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/join_segments.py ${site}/spindrift-${name}.wasm)
endforeach()
# The self-test is no part of the package, so it is not worth the optimiser's time.
spindrift_add_module(doctor -O1 doctor_bindings.cpp)
target_link_libraries(spindrift_web_doctor PRIVATE spindrift_doctor)
target_link_options(spindrift_web_doctor PRIVATE -sENVIRONMENT=worker)
foreach(name IN ITEMS core cpu doctor)
    target_link_options(spindrift_web_${name} PRIVATE -sEXPORTED_RUNTIME_METHODS=GL)
endforeach()

# These two are fetched only for the files that need them. The importer is the part of it that needs no library.
spindrift_add_module(readers -Oz gltf_codecs.cpp reader_bindings.cpp)
target_compile_options(spindrift_web_readers PRIVATE -fexceptions)
target_include_directories(spindrift_web_readers SYSTEM PRIVATE ${SPINDRIFT_TINYGLTF_INCLUDE_DIR})
set(importer document.cpp look.cpp motion.cpp preview.cpp translation.cpp)
list(TRANSFORM importer PREPEND ${PROJECT_SOURCE_DIR}/engine/src/io/designer/)
spindrift_add_module(designer -Oz designer_bindings.cpp ${importer})

# The makers' own decoders of compressed glTF. Draco's script is made for Node.js, and becomes a browser's module here.
set(decoders ${CMAKE_CURRENT_SOURCE_DIR}/decoders/node_modules)
configure_file(${decoders}/meshoptimizer/meshopt_decoder.mjs ${site}/meshopt_decoder.js COPYONLY)
configure_file(${decoders}/draco3d/draco_decoder.wasm ${site}/draco_decoder.wasm COPYONLY)
file(READ ${decoders}/draco3d/draco_decoder_nodejs.js draco)
string(REPLACE "require(\"node:fs\")" "null" draco "${draco}")
string(REGEX REPLACE "\ntypeof exports===[^\n]*\n$" "" draco "${draco}")
configure_file(decoders/draco_decoder.js.in ${site}/draco_decoder.js @ONLY)

file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.css *.html *.js *.ts)
foreach(file IN LISTS files)
    configure_file(${file} ${site}/${file} COPYONLY)
endforeach()
file(GLOB_RECURSE effects CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/samples
    ../effects/*.json ../effects/*.obj ../effects/*.png)
foreach(file IN LISTS effects)
    configure_file(../${file} ${site}/${file} COPYONLY)
    string(APPEND sample_urls "  \"${file}\": new URL(\"./${file}\", import.meta.url),\n")
endforeach()
configure_file(sample_urls.js.in ${site}/sample_urls.js @ONLY)

# `play` has the native program's list of samples, and draws with its shaders.
function(spindrift_read_shared file variable)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../${file})
    file(READ ../${file} text)
    set(${variable} "${text}" PARENT_SCOPE)
endfunction()
spindrift_read_shared(scene/sample_groups.inc groups)
string(REPLACE "{" "[" groups "${groups}")
string(REPLACE "}" "]" groups "${groups}")
foreach(file IN ITEMS backdrop.frag blur.frag composite.frag scenery.frag screen.vert)
    spindrift_read_shared(stage/${file} source)
    string(REGEX REPLACE " *//[^\n]*" "" source "${source}")
    string(APPEND shaders "  \"${file}\": `${source}`,\n")
endforeach()
configure_file(shared.js.in ${site}/shared.js @ONLY)
configure_file(package.json.in ${site}/package.json @ONLY)
