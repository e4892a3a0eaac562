if(NOT TARGET nlohmann_json::nlohmann_json)
    find_package(nlohmann_json 3.10 CONFIG REQUIRED)
endif()
find_path(SPINDRIFT_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED DOC "The folder of stb_image.h")

spindrift_add_library(spindrift_io io)
target_sources(spindrift_io PRIVATE
    assets.cpp color_text.cpp effect_file.cpp files.cpp grid.cpp json_format.cpp json_parse.cpp
    json_schema.cpp keys.cpp property_asset.cpp read.cpp reference_page.cpp write.cpp
    image/bmp.cpp image/image.cpp image/jpeg.cpp image/pixels.cpp image/png.cpp image/stb.cpp image/tga.cpp
    mesh/mesh.cpp mesh/obj.cpp mesh/polygon.cpp mesh/welder.cpp)
target_include_directories(spindrift_io SYSTEM PRIVATE ${SPINDRIFT_STB_INCLUDE_DIR})
target_link_libraries(spindrift_io PUBLIC spindrift::spindrift PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

option(SPINDRIFT_WITH_ASSIMP "Read PLY, STL and glTF meshes, through Assimp" ON)
if(SPINDRIFT_WITH_ASSIMP)
    if(NOT TARGET assimp::assimp)
        find_package(assimp CONFIG REQUIRED)
    endif()
    target_sources(spindrift_io PRIVATE mesh/files.cpp mesh/gltf.cpp mesh/import.cpp mesh/ply.cpp mesh/scene.cpp mesh/stl.cpp)
    target_link_libraries(spindrift_io PRIVATE assimp::assimp)
else()
    target_sources(spindrift_io PRIVATE mesh/unsupported.cpp)
endif()

option(SPINDRIFT_WITH_PARTICLE_DESIGNER "Import .plist and .pex files, through pugixml, zlib and libtiff" ON)
if(SPINDRIFT_WITH_PARTICLE_DESIGNER)
    if(NOT TARGET pugixml::pugixml)
        find_package(pugixml CONFIG REQUIRED)
    endif()
    find_package(ZLIB REQUIRED)
    find_package(TIFF 4.5 REQUIRED)
    target_sources(spindrift_io PRIVATE
        designer/document.cpp designer/import.cpp designer/look.cpp designer/motion.cpp designer/preview.cpp
        designer/texture.cpp designer/tiff.cpp)
    target_link_libraries(spindrift_io PRIVATE pugixml::pugixml ZLIB::ZLIB TIFF::TIFF)
else()
    target_sources(spindrift_io PRIVATE designer/unsupported.cpp)
endif()
