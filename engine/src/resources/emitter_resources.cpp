#include "resources/emitter_resources.hpp"

#include "compiler/shaders/permutation.hpp"

#include <glm/gtc/color_space.hpp>

namespace spindrift {
namespace {

constexpr std::size_t mostDataInTable = 16'384;
constexpr std::size_t settingsTexels = glsl::texelsOf<glsl::Settings>;

/// Multiplies the colours by alpha in the space in which they will be filtered and blended.
Image premultiplied(Image image, ColorSpace space) {
    constexpr float srgbGamma = 2.4F;
    for (std::size_t i = 0; i < image.rgba.size(); i += 4) {
        std::uint8_t* pixel = &image.rgba[i];
        if (pixel[3] == 255) continue;
        const glm::vec3 color = glm::vec3(pixel[0], pixel[1], pixel[2]) / 255.0F;
        const float alpha = static_cast<float>(pixel[3]) / 255;
        const glm::vec3 product = space == ColorSpace::Linear
                                      ? glm::convertLinearToSRGB(glm::convertSRGBToLinear(color) * alpha, srgbGamma)
                                      : color * alpha;
        for (int c = 0; c < 3; ++c) pixel[c] = static_cast<std::uint8_t>(std::lround(255 * product[c]));
    }
    return image;
}

Status uploadImage(EmitterResources& resources, gl::Context& gl, const RenderState& render) {
    if (!render.image) return {};
    auto texture = render.blend.premultiply == Premultiply::None
                       ? gl::ImageTexture::create(gl, *render.image)
                       : gl::ImageTexture::create(gl, premultiplied(*render.image, gl.colorSpace));
    if (texture) resources.image = std::move(*texture);
    return texture.errors();
}

Status uploadBulkData(EmitterResources& resources, gl::Context& gl, EmitterTable& table,
                      std::span<const glsl::Texel> data) {
    if (data.empty()) return {};
    if (data.size() > mostDataInTable) {
        Status allocated = resources.dataInBuffer.emplace(gl, GL_STATIC_DRAW).allocate(data.size());
        if (allocated) resources.dataInBuffer->write(0, data);
        return allocated;
    }
    Result<EmitterTable::Range> range = table.allocate(data.size());
    if (!range) return range.errors();
    resources.dataInTable = std::move(*range);
    std::copy(data.begin(), data.end(), resources.dataInTable.edit().begin());
    return {};
}

}  // namespace

Result<EmitterResources> EmitterResources::create(gl::Context& gl, EmitterTable& table,
                                                  const CompiledEmitter& emitter) {
    EmitterResources resources{gl::Buffer(gl)};
    if (Status uploaded = uploadImage(resources, gl, emitter.render); !uploaded) return uploaded.errors();
    if (Status uploaded = uploadBulkData(resources, gl, table, emitter.bulkData); !uploaded) return uploaded.errors();
    Result<EmitterTable::Range> block = table.allocate(emitter.values.blockTexels());
    if (!block) return block.errors();
    resources.block = std::move(*block);
    resources.writeBlock(emitter.values, resources.block.edit());

    std::vector<glsl::Texel> uniforms(settingsTexels + uniformExtrasOf(emitter), glsl::Texel(0));
    const std::span bytes = std::as_bytes(std::span(uniforms));
    if (bytes.size() > gl.freeBytes()) return gl::outOfMemory(bytes.size());
    resources.writeBlock(emitter.values, uniforms);
    resources.uniforms.stream(bytes, GL_STATIC_DRAW);
    return resources;
}

void EmitterResources::writeBlock(const EmitterValues& values, std::span<glsl::Texel> texels) const {
    glsl::Settings settings = values.settings;
    settings.dataStart = dataInTable.first();
    std::memcpy(static_cast<void*>(texels.data()), &settings, sizeof settings);
    std::copy_n(values.extras.begin(), std::min(values.extras.size(), texels.size() - settingsTexels),
                texels.begin() + settingsTexels);
}

}  // namespace spindrift
