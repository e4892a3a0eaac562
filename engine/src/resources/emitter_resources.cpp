#include "resources/emitter_resources.hpp"

#include "compiler/shaders/permutation.hpp"

namespace spindrift {
namespace {

constexpr std::size_t settingsTexels = glsl::texelsOf<glsl::Settings>;

Status uploadBulkData(EmitterResources& resources, gl::Context& gl, EmitterTable& table,
                      const CompiledEmitter& emitter) {
    const std::span<const glsl::Texel> data = emitter.bulkData;
    if (data.empty()) return {};
    if (data.size() > mostDataInTable && !emitter.animatedShape) {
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

Status uploadImages(EmitterResources& resources, TextureCache& textures, const CompiledEmitter& emitter) {
    Status status;
    const auto upload = [&](const std::shared_ptr<const Image>& image,
                            ImageUse use) -> std::shared_ptr<const gl::ImageTexture> {
        if (!image || !status) return nullptr;
        const auto texture = textures.get(image, use);
        status = texture.errors();
        return texture ? *texture : nullptr;
    };
    const bool isStraight = emitter.render.blend.premultiply == Premultiply::None;
    resources.image =
        upload(emitter.render.image, isStraight ? ImageUse::StraightColors : ImageUse::PremultipliedColors);
    resources.mask = upload(emitter.render.mask, ImageUse::Numbers);
    for (std::size_t i = 0; i < emitter.hooks.textures.size(); ++i) {
        resources.hookTextures[i] = upload(emitter.hooks.textures[i].data, ImageUse::Numbers);
    }
    return status;
}

}  // namespace

Result<EmitterResources> EmitterResources::create(gl::Context& gl, EmitterTable& table, TextureCache& textures,
                                                  const CompiledEmitter& emitter) {
    EmitterResources resources{gl::Buffer(gl)};
    if (Status uploaded = uploadImages(resources, textures, emitter); !uploaded) return uploaded.errors();
    if (Status uploaded = uploadBulkData(resources, gl, table, emitter); !uploaded) return uploaded.errors();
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

void EmitterResources::writeBlock(const EmitterValues& values, std::span<glsl::Texel> texels,
                                  std::uint32_t first) const {
    glsl::Settings settings = values.settings;
    settings.dataStart = dataInTable.first();
    if (!values.bulkData.empty()) {
        settings.dataStart = first + static_cast<std::uint32_t>(values.blockTexels());
        std::copy(values.bulkData.begin(), values.bulkData.end(), texels.subspan(values.blockTexels()).begin());
    }
    std::memcpy(static_cast<void*>(texels.data()), &settings, sizeof settings);
    std::copy_n(values.extras.begin(), std::min(values.extras.size(), texels.size() - settingsTexels),
                texels.begin() + settingsTexels);
}

}  // namespace spindrift
