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

    if (const auto* sprite = std::get_if<ImageSprite>(&look.sprite)) {
        const Image& image = *sprite->file.data;
        auto texture = gl::ImageTexture::create(
            material.uniforms.context(), look.blend.premultiply == Premultiply::None ? image : premultiplied(image));
        if (!texture) return texture.errors();
        material.image = std::move(*texture);
    }

    const auto compile = [&](Program& into, const auto& compose) -> Status {
        Result<Program> program = programs.get(compose(recipe.features, programs.target()));
        if (program) into = *program;
        return program.errors();
    };
    if (Status compiled = compile(material.sprites, spriteProgram); !compiled) return compiled;
    return simulatesOnGpu ? compile(material.update, updateProgram) : Status();
}

}  // namespace

Result<Material> Material::create(gl::Context& gl, ProgramCache& programs, const Effect& effect, std::size_t emitter,
                                  bool simulatesOnGpu) {
    Material material{recipeFor(effect, emitter), gl::Buffer(gl), gl::TexelBuffer(gl, GL_STATIC_DRAW)};
    Errors errors = fill(material, programs, effect.emitters[emitter].look, simulatesOnGpu).errors();
    if (errors.empty()) return material;
    for (Error& error : errors) error.path = "emitters[" + std::to_string(emitter) + "]";
    return errors;
}

void Material::use(const Program& program, const gl::TexelBuffer& records) const {
    gl::Context& gl = uniforms.context();
    gl.UseProgram(program->get());
    gl.BindBufferBase(GL_UNIFORM_BUFFER, emitterBinding, uniforms.name());
    records.bind(recordsUnit);
    table.bind(tableUnit);
    if (image) gl::bindTexture(gl, imageUnit, GL_TEXTURE_2D, image->name());
}

}  // namespace spindrift
