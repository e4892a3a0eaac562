#include "program/editor/thumbnails.hpp"

#include "files/byte_order_mark.hpp"
#include "program/editor/mesh_picture.hpp"

#include <glm/common.hpp>
#include <glm/vec4.hpp>

#include <algorithm>
#include <sstream>

namespace spindrift::samples {
namespace {

/// Shrinks an image with a box filter. Colours count by their alpha, so that clear pixels leave no fringe.
Image shrink(const Image& image, int side) {
    const int factor = (std::max(image.width, image.height) + side - 1) / side;
    Image small{(image.width + factor - 1) / factor, (image.height + factor - 1) / factor, {}};
    std::vector<glm::vec4> sums(static_cast<std::size_t>(small.width) * small.height, glm::vec4(0));
    const std::uint8_t* pixel = image.rgba.data();
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x, pixel += 4) {
            sums[y / factor * small.width + x / factor] +=
                glm::vec4(pixel[0], pixel[1], pixel[2], 1) * static_cast<float>(pixel[3]);
        }
    }
    for (const glm::vec4& sum : sums) {
        const glm::vec4 mean(glm::vec3(sum) / std::max(sum.a, 1.0F), sum.a / static_cast<float>(factor * factor));
        for (int c = 0; c < 4; ++c) small.rgba.push_back(static_cast<std::uint8_t>(glm::round(mean[c])));
    }
    return small;
}

/// Returns the first lines that are not blank, without their indents.
std::string excerptOf(std::string_view code) {
    constexpr std::size_t maxBytes = 400;
    if (code.starts_with(byteOrderMark)) code.remove_prefix(byteOrderMark.size());
    std::istringstream lines{std::string(code.substr(0, maxBytes))};
    std::string excerpt;
    for (std::string line; std::getline(lines >> std::ws, line);) excerpt += line.substr(0, line.find('\r')) + '\n';
    return excerpt;
}

std::string hooksIn(std::string_view code) {
    std::string hooks;
    for (const char* hook : {"onBirth", "onUpdate", "onShade"}) {
        if (code.find(hook) != std::string_view::npos) hooks.append(hooks.empty() ? "" : ", ").append(hook);
    }
    return hooks.empty() ? "no hook" : hooks;
}

std::string captionOf(const Mesh& mesh) {
    const std::size_t count = mesh.triangles.empty() ? mesh.positions.size() : mesh.triangles.size();
    return std::to_string(count) + (mesh.triangles.empty() ? " point" : " triangle") + (count == 1 ? "" : "s");
}

template <class T>
Result<Thumbnail> describe(const Result<Grid<T>>& grid) {
    if (!grid) return grid.errors();
    const glm::uvec3 size = grid->size;
    std::string caption = std::to_string(size.x) + " x " + std::to_string(size.y) + " x " + std::to_string(size.z);
    return Thumbnail{.caption = std::move(caption)};
}

}  // namespace

Result<Thumbnail> makeThumbnail(std::string_view kind, const std::string& file, const io::FileReader& reader,
                                int side) {
    const Result<std::string> bytes = reader(file);
    if (!bytes) return bytes.errors();
    if (kind == "shader") {
        Thumbnail text;
        text.excerpt = excerptOf(*bytes);
        text.caption = hooksIn(*bytes);
        return text;
    }
    if (kind == "vector field") return describe(io::decodeVectorField(*bytes));
    if (kind == "distance grid") return describe(io::decodeDistanceGrid(*bytes));
    if (kind == "mesh") {
        const Result<Mesh> mesh = io::decodeMesh(*bytes, file, reader);
        if (!mesh) return mesh.errors();
        // Drawing at twice the size and shrinking smooths the edges.
        return Thumbnail{.picture = shrink(drawMesh(*mesh, 2 * side), side), .caption = captionOf(*mesh)};
    }
    const Result<Image> image = io::decodeImage(*bytes);
    if (!image) return image.errors();
    return Thumbnail{.picture = shrink(*image, side),
                     .caption = std::to_string(image->width) + " x " + std::to_string(image->height)};
}

}  // namespace spindrift::samples
