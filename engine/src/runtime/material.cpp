#include "runtime/material.hpp"

namespace spindrift {
namespace {

Image premultiplied(Image image) {
    for (std::size_t i = 0; i < image.rgba.size(); ++i) {
        if (i % 4 != 3) image.rgba[i] = static_cast<std::uint8_t>((image.rgba[i] * image.rgba[i | 3U] + 127) / 255);
    }
    return image;
}

std::vector<std::byte> uniformBlockOf(const Recipe& recipe) {
    const auto settings = std::as_bytes(std::span(&recipe.settings, 1));
    const auto stops = std::as_bytes(std::span(recipe.stops));
    std::vector<std::byte> block(settings.size() + stops.size());
    std::copy(stops.begin(), stops.end(), std::copy(settings.begin(), settings.end(), block.begin()));
    return block;
}

Status fill(Material& material, ProgramCache& programs, const Look& look, bool simulatesOnGpu) {
    const Recipe& recipe = material.recipe;
    material.uniforms.stream(uniformBlockOf(recipe), GL_STATIC_DRAW);
    if (Status allocated = material.table.allocate(recipe.table.size()); !allocated) return allocated;
    material.table.write(recipe.table);

    if (const auto* sprite = std::get_if<ImageSprite>(&look.sprite); sprite != nullptr && !recipe.features.isRibbon) {
        const Image& image = *sprite->file.data;
        auto texture = gl::ImageTexture::create(
            material.uniforms.context(), look.blend.premultiply == Premultiply::None ? image : premultiplied(image));
        if (!texture) return texture.errors();
        material.image = std::move(*texture);
    }

    Errors errors;
    const auto compile = [&](const auto& compose, const glsl::Features& features) {
        Result<Program> program = programs.get(compose(features, programs.target()));
        errors.insert(errors.end(), program.errors().begin(), program.errors().end());
        return program ? *program : nullptr;
    };
    glsl::Features features = recipe.features;
    material.draw = compile(drawProgram, features);
    if (simulatesOnGpu) material.update = compile(updateProgram, features);
    if (material.update && programs.target().softwareVertices && !features.isChild && !features.isRibbon) {
        features.omitsBirths = true;
        material.carry = compile(updateProgram, features);
    }
    return errors;
}

}  // namespace

Result<Material> Material::create(gl::Context& gl, ProgramCache& programs, Recipe recipe, const Look& look,
                                  bool simulatesOnGpu) {
    Material material{std::move(recipe), gl::Buffer(gl), gl::TexelBuffer(gl, GL_STATIC_DRAW)};
    if (Status filled = fill(material, programs, look, simulatesOnGpu); !filled) return filled.errors();
    return material;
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
    if (image) gl::bindTexture(gl, imageUnit, GL_TEXTURE_2D, image->name());
}

}  // namespace spindrift
