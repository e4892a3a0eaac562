#pragma once

#include <spindrift/effect.hpp>
#include <spindrift/property.hpp>
#include <spindrift/result.hpp>

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

/// Effect files and the files that they name, in the target spindrift::io. Needs no GL.
namespace spindrift::io {

/// Gives the bytes of a file that an effect names. The name is UTF-8, with forward slashes.
using FileReader = std::function<Result<std::string>(const std::string& name)>;

/// Reads the files of one effect from disk, by their names from this folder. It refuses to pass limits::assetFileBytes
/// in all, so take a new one for each effect.
SPINDRIFT_API FileReader folderReader(const std::filesystem::path& folder);

/// Works like folderReader, but refuses a file that is outside the folder once ".." and symbolic links are resolved.
SPINDRIFT_API FileReader confinedFolderReader(const std::filesystem::path& folder);

/// Reads an effect file and the files that it names, and validates the whole. Errors carry the file's name.
SPINDRIFT_API Result<Effect> readEffect(const std::filesystem::path& file);

/// The same from memory. `name` is what errors call the text. With no reader, an effect that names a file is an error.
SPINDRIFT_API Result<Effect> parseEffect(std::string_view json, const std::string& name = {},
                                         const FileReader& reader = {});

/// Parses the text alone, for an editor: it reads none of the files that the effect names, and does not validate it.
/// It fails where an Effect cannot hold what is written, as for a syntax error or an unknown key.
SPINDRIFT_API Result<Effect> parseDraft(std::string_view json, const std::string& name = {});

/// What a property of the kind File names: "image", "mesh", "shader", "height map", "vector field" or "distance grid".
SPINDRIFT_API std::string_view assetKind(const Property& file);

/// Reads and decodes the file that a property of the kind File names. A failure changes nothing.
SPINDRIFT_API Status readAsset(const Property& file, const FileReader& reader);

/// The text of an effect file, without the keys that have their default. Parsing it gives an equal effect.
SPINDRIFT_API std::string toJson(const Effect& effect);

/// A JSON Schema of the effect file, for completion in text editors. It knows every key and range, but not the rules
/// between keys.
SPINDRIFT_API std::string jsonSchema();

/// A Markdown page that lists every key.
SPINDRIFT_API std::string referencePage();

/// An effect from another engine's file.
struct Import {
    Effect effect;      ///< An image sprite has its data, and the name that the file gave it.
    Errors warnings{};  ///< What could not be carried over.
};

/// Reads a Particle Designer file, as cocos2d-x does a .plist and Starling a .pex. A texture outside the file's
/// folder is not read, and gives a warning.
SPINDRIFT_API Result<Import> readParticleDesigner(const std::filesystem::path& file);

/// The same from memory, as XML or as a binary property list. The reader is never given a name that is absolute or
/// climbs out of the folder. Only the reader can see symbolic links, so use confinedFolderReader for files on disk.
SPINDRIFT_API Result<Import> parseParticleDesigner(std::string_view xml, const std::string& name = {},
                                                   const FileReader& reader = {});

/// Decodes a PNG, JPEG, GIF, WebP, DDS, TGA or BMP file. An animation gives its first frame.
SPINDRIFT_API Result<Image> decodeImage(std::string_view bytes);

/// Decodes the same kinds of image as heights from 0 for black to 1 for white, with all 16 bits of a deep PNG.
SPINDRIFT_API Result<HeightMap> decodeHeightMap(std::string_view bytes);

/// Decodes an FGA file: the size, the least corner, the greatest corner and the vectors, as numbers between commas.
SPINDRIFT_API Result<VectorField> decodeVectorField(std::string_view text);

/// Decodes the text format of SDFGen: the size, the least corner, the spacing and the distances.
SPINDRIFT_API Result<DistanceGrid> decodeDistanceGrid(std::string_view text);

/// Decodes an OBJ, PLY, STL or glTF file into one mesh, with its node transforms applied. `name` gives the format by
/// its extension, and `reader` any file that it refers to.
SPINDRIFT_API Result<Mesh> decodeMesh(std::string_view bytes, const std::string& name, const FileReader& reader = {});

}  // namespace spindrift::io
