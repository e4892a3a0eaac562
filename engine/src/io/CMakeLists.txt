spindrift_add_library(spindrift_io io)
target_sources(spindrift_io PRIVATE
    assets.cpp color_text.cpp effect_file.cpp files.cpp grid.cpp json_format.cpp json_parse.cpp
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
spindrift_optional_sources(SPINDRIFT_WITH_GLTF
    SOURCES mesh/gltf/accessors.cpp mesh/gltf/document.cpp mesh/gltf/primitive.cpp mesh/gltf/scene.cpp
    OTHERWISE mesh/gltf/unsupported.cpp)
spindrift_optional_sources(SPINDRIFT_WITH_WEBP SOURCES image/webp.cpp OTHERWISE image/webp_unsupported.cpp)
spindrift_optional_sources(SPINDRIFT_WITH_DDS SOURCES image/dds.cpp OTHERWISE image/dds_unsupported.cpp)
spindrift_optional_sources(SPINDRIFT_WITH_PARTICLE_DESIGNER
    SOURCES designer/binary_plist.cpp designer/document.cpp designer/import.cpp designer/look.cpp designer/motion.cpp
        designer/preview.cpp designer/texture.cpp designer/tiff.cpp
    OTHERWISE designer/unsupported.cpp)
