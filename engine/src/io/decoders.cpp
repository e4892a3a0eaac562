#include "io/assets.hpp"
#include "io/bytes.hpp"
#include "io/probe.hpp"

#include <spindrift/limits.hpp>

namespace spindrift::io {
namespace {

Result<std::size_t> probeAsset(std::string_view kind, std::string_view bytes, const std::string& name) {
    if (kind == "image") return probeImage(bytes);
    if (kind == "mesh") return probeMesh(bytes, name);
    if (kind == "height map") return probeHeightMap(bytes);
    if (kind == "vector field") return probeVectorField(bytes);
    if (kind == "distance grid") return probeDistanceGrid(bytes);
    if (bytes.size() > limits::hookBytes) return pastLimit(limits::hookBytes, "bytes");
    return bytes.size();
}

template <class T>
AssetLoader::Loaded shared(Result<T> decoded) {
    if (!decoded) return decoded.errors();
    return std::shared_ptr<const void>(std::make_shared<T>(*std::move(decoded)));
}

AssetLoader::Loaded decodeAsset(std::string_view kind, const std::string& bytes, const std::string& name,
                                const FileReader& reader) {
    if (kind == "image") return shared(decodeImage(bytes));
    if (kind == "mesh") return shared(decodeMesh(bytes, name, reader));
    if (kind == "height map") return shared(decodeHeightMap(bytes));
    if (kind == "vector field") return shared(decodeVectorField(bytes));
    if (kind == "distance grid") return shared(decodeDistanceGrid(bytes));
    return shared<ShaderCode>(ShaderCode{bytes});
}

}  // namespace

AssetDecoder builtInDecoder() {
    return {probeAsset, decodeAsset};
}

}  // namespace spindrift::io
