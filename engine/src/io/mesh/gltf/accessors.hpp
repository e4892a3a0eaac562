#pragma once

#include "io/mesh/gltf/document.hpp"

#include <spindrift/io.hpp>

#include <glm/mat4x4.hpp>

#include <map>

namespace spindrift::io::gltf {

/// Reads a document's binary data. A buffer is read, and a view decompressed, when it is first needed.
class Accessors {
public:
    /// Both arguments must outlive this object.
    Accessors(const Document& document, const FileReader& reader) : document_(document), reader_(reader) {}

    /// Returns an accessor's elements, whose type must have between `least` and `most` components, one after another.
    /// Integers are scaled to end at 1 if the accessor says that they are normalised, or if `isAlwaysNormalized`.
    std::vector<float> read(int index, int least, int most, bool isAlwaysNormalized = false);

    /// Returns the first element of an accessor of matrices.
    glm::mat4 firstMatrix(int index);

    /// Returns the bytes of a buffer view.
    std::string_view view(int index);

private:
    std::string_view buffer(int index);
    std::string_view range(int bufferIndex, std::size_t offset, std::size_t length);
    std::string decompress(const tinygltf::Value& meshopt);
    std::vector<float> components(int viewIndex, std::size_t offset, std::size_t count, int type, int perElement);

    const Document& document_;
    const FileReader& reader_;
    std::map<int, std::string> buffers_;
    std::map<int, std::string> decompressedViews_;
};

/// Returns the value that stands for 1 in a normalised component of this type.
float fullScaleOf(int componentType);

/// Refuses a document whose buffers, or whose views once decompressed, take more than limits::assetFileBytes.
void checkDataSize(const Document& document);

}  // namespace spindrift::io::gltf
