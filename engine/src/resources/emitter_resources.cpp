#include "resources/emitter_resources.hpp"

#include "compiler/shaders/permutation.hpp"

namespace spindrift {
namespace {

constexpr std::size_t settingsTexels = glsl::texelsOf<glsl::Settings>;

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

Result<EmitterResources> EmitterResources::create(gl::Context& gl, EmitterTable& table, TextureCache& textures,
                                                  const CompiledEmitter& emitter) {
    EmitterResources resources{gl::Buffer(gl)};
    if (emitter.render.image) {
        auto texture = textures.get(emitter.render.image, emitter.render.blend.premultiply != Premultiply::None);
        if (!texture) return texture.errors();
        resources.image = *texture;
    }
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
