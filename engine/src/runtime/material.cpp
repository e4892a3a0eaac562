#include "runtime/material.hpp"

#include "compose/drift.hpp"

#include <cstring>

namespace spindrift {
namespace {

constexpr std::size_t mostBlockTexels = 1024;  // All that GL promises.

Image premultiplied(Image image) {
    for (std::size_t i = 0; i < image.rgba.size(); ++i) {
        if (i % 4 != 3) image.rgba[i] = static_cast<std::uint8_t>((image.rgba[i] * image.rgba[i | 3U] + 127) / 255);
    }
    return image;
}

/// Null for a sprite that needs no texture. The host's texture is white until it is lent.
const Image* imageOf(const Sprite& sprite, const Image& white) {
    const auto* image = std::get_if<ImageSprite>(&sprite);
    if (image != nullptr) return image->file.data.get();
    return std::holds_alternative<TextureSprite>(sprite) ? &white : nullptr;
}

Status fill(Material& material, ProgramCache& programs, const Look& look, bool simulatesOnGpu) {
    const Recipe& recipe = material.recipe;
    recipe.appendBlock(material.blocks);
    if (material.blocks.size() > mostBlockTexels) {
        return Error{ErrorCode::LimitExceeded, "",
                     "its curves, forces and colliders do not fit a uniform block of 16 KB"};
    }
    material.uniforms.stream(std::as_bytes(std::span(material.blocks)), GL_STATIC_DRAW);
    if (Status allocated = material.table.allocate(recipe.table.size()); !allocated) return allocated;
    material.table.write(recipe.table);

    const Image white{1, 1, {255, 255, 255, 255}};
    if (const Image* image = recipe.features.isRibbon ? nullptr : imageOf(look.sprite, white)) {
        gl::Context& gl = material.uniforms.context();
        auto texture = look.blend.premultiply == Premultiply::None
                           ? gl::ImageTexture::create(gl, *image)
                           : gl::ImageTexture::create(gl, premultiplied(*image));
        if (!texture) return texture.errors();
        material.image = std::move(*texture);
    }

    Errors errors;
    const auto compile = [&](const auto& compose, const Structure& features) {
        Result<Program> program = programs.get(compose, features);
        errors.insert(errors.end(), program.errors().begin(), program.errors().end());
        return program ? *program : nullptr;
    };
    const Structure& features = recipe.features;
    material.draw = compile(drawProgram, features);
    if (features.isSorted) {
        material.sortKeys = compile(sortKeysProgram, features);
        material.sortMerge = compile(sortMergeProgram, features);
    }
    if (simulatesOnGpu) material.update = compile(updateProgram, features);
    if (material.update && programs.target().softwareVertices && !features.isRibbon) {
        material.carry = compile(carryProgram, features);
        if (onlyFlies(features)) material.drift = compile(driftProgram, features);
    }
    return errors;
}

}  // namespace

Result<Material> Material::create(gl::Context& gl, ProgramCache& programs, Recipe recipe, const Look& look,
                                  bool simulatesOnGpu) {
    Material material{std::move(recipe), gl::Buffer(gl), gl::TexelBuffer(gl, GL_STATIC_DRAW),
                      gl::TexelBuffer(gl, GL_DYNAMIC_DRAW)};
    if (Status filled = fill(material, programs, look, simulatesOnGpu); !filled) return filled.errors();
    return material;
}

glsl::Settings Material::settings(glsl::uint tuning) const {
    glsl::Settings loaded = recipe.settings;
    if (recipe.features.isTuned)
        std::memcpy(static_cast<void*>(&loaded), &blocks[tuning * recipe.blockTexels()], sizeof loaded);
    return loaded;
}

Status Material::uploadTunings() {
    if (blocks.size() > tunings.capacity()) {
        if (Status allocated = tunings.allocate(2 * blocks.size()); !allocated) return allocated;
    }
    tunings.write(blocks);
    return {};
}

void Material::use(const Program& program, const gl::TexelBuffer& records, const gl::TexelBuffer* parents) const {
    gl::Context& gl = uniforms.context();
    gl.UseProgram(program->get());
    gl.BindBufferBase(GL_UNIFORM_BUFFER, emitterBinding, uniforms.name());
    // Nothing is read from a pool that has not been stepped yet, but its sampler still needs a texture with storage.
    const auto orTable = [&](const gl::TexelBuffer* buffer) {
        return buffer != nullptr && buffer->capacity() > 0 ? buffer : &table;
    };
    orTable(&records)->bind(recordsUnit);
    orTable(parents)->bind(parentsUnit);
    table.bind(tableUnit);
    if (recipe.features.isTuned) orTable(&tunings)->bind(tuningsUnit);
    if (image) gl::bindTexture(gl, imageUnit, GL_TEXTURE_2D, image->name());
}

}  // namespace spindrift
