spindrift_add_library(spindrift_io io)
target_sources(spindrift_io PRIVATE
    assets.cpp color_text.cpp decoders.cpp effect_file.cpp files.cpp grid.cpp json_format.cpp json_parse.cpp
    json_schema.cpp keys.cpp property_asset.cpp read.cpp reference_page.cpp write.cpp
    image/bmp.cpp image/gif.cpp image/image.cpp image/jpeg.cpp image/pixels.cpp image/png.cpp image/stb.cpp
    image/tga.cpp
    mesh/mesh.cpp mesh/ply.cpp mesh/polygon.cpp mesh/stl.cpp mesh/welder.cpp)
target_include_directories(spindrift_io SYSTEM PRIVATE ${SPINDRIFT_STB_INCLUDE_DIR})
target_link_libraries(spindrift_io PUBLIC spindrift::spindrift PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

spindrift_find_io_libraries("${spindrift_formats}")
target_link_libraries(spindrift_io PRIVATE ${spindrift_io_libraries})
# The install rules pass these on to hosts.
set_target_properties(spindrift_io PROPERTIES
    SPINDRIFT_FORMATS "${spindrift_formats}"
    SPINDRIFT_PKG_CONFIG_MODULES "${spindrift_io_modules}"
    SPINDRIFT_LINK_FLAGS "${spindrift_io_flags}"
    SPINDRIFT_DEBIAN_PACKAGES "${spindrift_io_packages}")

if(SPINDRIFT_WITH_OBJ)
    target_include_directories(spindrift_io SYSTEM PRIVATE ${SPINDRIFT_TINYOBJLOADER_INCLUDE_DIR})
endif()

# Compiles SOURCES if the option is on, and otherwise the file that refuses the format.
function(spindrift_optional_sources option)
    cmake_parse_arguments(PARSE_ARGV 1 "" "" OTHERWISE SOURCES)
    if(${option})
        target_sources(spindrift_io PRIVATE ${_SOURCES})
    else()
        target_sources(spindrift_io PRIVATE ${_OTHERWISE})
    endif()
endfunction()

spindrift_optional_sources(SPINDRIFT_WITH_OBJ SOURCES mesh/obj.cpp OTHERWISE mesh/obj_unsupported.cpp)
set(gltf mesh/gltf/accessors.cpp mesh/gltf/document.cpp mesh/gltf/primitive.cpp mesh/gltf/scene.cpp)
if(EMSCRIPTEN AND SPINDRIFT_WITH_GLTF)
    # These files throw and catch, and are kept apart so that only a program which reads meshes links any of them.
    add_library(spindrift_gltf OBJECT ${gltf} mesh/gltf/without_libraries.cpp)
    spindrift_compile_options(spindrift_gltf)
    target_compile_options(spindrift_gltf PRIVATE -fexceptions)
    target_compile_definitions(spindrift_gltf PRIVATE TINYGLTF_NO_FS TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
    target_include_directories(spindrift_gltf PRIVATE ..)
    target_include_directories(spindrift_gltf SYSTEM PRIVATE ${SPINDRIFT_TINYGLTF_INCLUDE_DIR})
    target_link_libraries(spindrift_gltf PRIVATE spindrift::spindrift nlohmann_json::nlohmann_json)
    set_target_properties(spindrift_gltf PROPERTIES OPTIMIZE_DEPENDENCIES ON)
    target_sources(spindrift_io PRIVATE $<TARGET_OBJECTS:spindrift_gltf>)
else()
    spindrift_optional_sources(SPINDRIFT_WITH_GLTF
        SOURCES ${gltf} mesh/gltf/compression.cpp OTHERWISE mesh/gltf/unsupported.cpp)
endif()
spindrift_optional_sources(SPINDRIFT_WITH_WEBP SOURCES image/webp.cpp OTHERWISE image/webp_unsupported.cpp)
if(EMSCRIPTEN)
    set(blocks image/blocks_without_library.cpp)
else()
    set(blocks image/blocks_squish.cpp)
endif()
spindrift_optional_sources(SPINDRIFT_WITH_DDS SOURCES image/dds.cpp ${blocks} OTHERWISE image/dds_unsupported.cpp)
spindrift_optional_sources(SPINDRIFT_WITH_PARTICLE_DESIGNER
    SOURCES designer/binary_plist.cpp designer/document.cpp designer/import.cpp designer/look.cpp designer/motion.cpp
        designer/preview.cpp designer/texture.cpp designer/tiff.cpp designer/translation.cpp designer/xml.cpp
    OTHERWISE designer/unsupported.cpp)
