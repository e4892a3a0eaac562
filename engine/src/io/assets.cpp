#include "io/assets.hpp"

#include <algorithm>

namespace spindrift::io {
namespace {

template <class T>
AssetLoader::Loaded shared(Result<T> decoded) {
    if (!decoded) return decoded.errors();
    return std::shared_ptr<const void>(std::make_shared<T>(*std::move(decoded)));
}

}  // namespace

const AssetLoader::Loaded& AssetLoader::load(std::string_view kind, std::string file) {
    std::replace(file.begin(), file.end(), '\\', '/');
    const auto known = loaded_.find({kind, file});
    if (known != loaded_.end()) return known->second;
    return loaded_.emplace(std::pair(kind, file), decode(kind, file)).first->second;
}

AssetLoader::Loaded AssetLoader::decode(std::string_view kind, const std::string& file) const {
    if (file.empty() || file.find('\0') != std::string::npos) return Error{ErrorCode::File, "", "is not a file name"};
    if (!reader_) return Error{ErrorCode::File, "", "cannot be read, as parseEffect was given no reader"};
    const Result<std::string> bytes = reader_(file);
    if (!bytes) return bytes.errors();
    if (kind == "image") return shared(decodeImage(*bytes));
    if (kind == "mesh") return shared(decodeMesh(*bytes, file, reader_));
    if (kind == "height map") return shared(decodeHeightMap(*bytes));
    if (kind == "vector field") return shared(decodeVectorField(*bytes));
    if (kind == "distance grid") return shared(decodeDistanceGrid(*bytes));
    if (kind == "shader") return shared<ShaderCode>(ShaderCode{*bytes});
    return Error{ErrorCode::Unsupported, "", "is of a kind that this build cannot decode"};
}

}  // namespace spindrift::io
