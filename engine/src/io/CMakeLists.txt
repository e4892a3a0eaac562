if(NOT TARGET nlohmann_json::nlohmann_json)
    find_package(nlohmann_json 3.10 CONFIG REQUIRED)
endif()
find_path(SPINDRIFT_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED DOC "The folder of stb_image.h")

spindrift_add_library(spindrift_io io)
target_sources(spindrift_io PRIVATE
    assets.cpp color_text.cpp effect_file.cpp files.cpp grid.cpp json_format.cpp json_parse.cpp
    json_schema.cpp keys.cpp property_asset.cpp read.cpp reference_page.cpp write.cpp
    image/bmp.cpp image/gif.cpp image/image.cpp image/jpeg.cpp image/pixels.cpp image/png.cpp image/stb.cpp
    image/tga.cpp
    mesh/mesh.cpp mesh/ply.cpp mesh/polygon.cpp mesh/stl.cpp mesh/welder.cpp)
target_include_directories(spindrift_io SYSTEM PRIVATE ${SPINDRIFT_STB_INCLUDE_DIR})
target_link_libraries(spindrift_io PUBLIC spindrift::spindrift PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# Release 1.0 had this one option for the formats that need compiled libraries. It still gives their default.
if(NOT DEFINED SPINDRIFT_WITH_ASSIMP)
    set(SPINDRIFT_WITH_ASSIMP ON)
endif()
option(SPINDRIFT_WITH_OBJ "Read OBJ meshes, through tinyobjloader's header" ON)
option(SPINDRIFT_WITH_GLTF "Read glTF meshes, through tinygltf, meshoptimizer and Draco" ${SPINDRIFT_WITH_ASSIMP})
option(SPINDRIFT_WITH_WEBP "Read WebP images, through libwebp" ${SPINDRIFT_WITH_ASSIMP})
option(SPINDRIFT_WITH_DDS "Read DDS images, through libsquish" ${SPINDRIFT_WITH_ASSIMP})
option(SPINDRIFT_WITH_PARTICLE_DESIGNER "Import .plist and .pex files, through pugixml, libplist, zlib and libtiff" ON)

set(formats "")
foreach(format IN ITEMS GLTF WEBP DDS PARTICLE_DESIGNER)
    if(SPINDRIFT_WITH_${format})
        list(APPEND formats ${format})
    endif()
endforeach()
include(SpindriftIoLibraries)
spindrift_find_io_libraries("${formats}" REQUIRED)
target_link_libraries(spindrift_io PRIVATE ${spindrift_io_libraries})
# The install rules pass these on to hosts.
set_target_properties(spindrift_io PROPERTIES
    SPINDRIFT_FORMATS "${formats}"
    SPINDRIFT_PKG_CONFIG_MODULES "${spindrift_io_modules}"
    SPINDRIFT_LINK_FLAGS "${spindrift_io_flags}"
    SPINDRIFT_DEBIAN_PACKAGES "${spindrift_io_packages}")

if(SPINDRIFT_WITH_OBJ)
    find_path(SPINDRIFT_TINYOBJLOADER_INCLUDE_DIR tiny_obj_loader.h REQUIRED DOC "The folder of tiny_obj_loader.h")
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
