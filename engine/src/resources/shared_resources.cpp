#include "resources/shared_resources.hpp"

namespace spindrift {

SharedResources::SharedResources(gl::Context& context, bool cpuMode)
    : gl(context), isCpuMode(cpuMode), zeros_(context, GL_STATIC_DRAW) {
    // A warm-up reads one record, one frame and one row from these.
    const std::vector<glsl::Texel> zeros(24, glsl::Texel(0));
    if (zeros_.allocate(zeros.size())) zeros_.write(0, zeros);
}

std::shared_ptr<Pool> SharedResources::sharedPool(std::size_t depth) {
    while (pools_.size() <= depth) pools_.push_back(std::make_shared<Pool>(gl, isCpuMode));
    return pools_[depth];
}

std::optional<gl::StateGuard> SharedResources::guardFurtherUnits(const Program& program) const {
    if (!program->usesFurtherUnits) return {};
    return std::make_optional<gl::StateGuard>(gl, gl::StateGuard::Work::Texturing);
}

void SharedResources::use(const Program& program, const ProgramInputs& inputs) const {
    const auto bind = [&](const gl::TexelBuffer* buffer, int unit) {
        (buffer != nullptr && buffer->capacity() > 0 ? *buffer : zeros_).bind(unit);
    };
    gl.UseProgram(program->name.get());
    bind(inputs.records, recordsUnit);
    bind(inputs.parentsOrOrder, parentsOrOrderUnit);
    if (inputs.emitter == nullptr) return;
    gl.BindBufferBase(GL_UNIFORM_BUFFER, emitterBinding, inputs.emitter->uniforms.name());
    const bool hasOwnData = inputs.emitter->dataInBuffer && !inputs.bulkDataIsInTable;
    bind(hasOwnData ? &*inputs.emitter->dataInBuffer : &table.buffer(), bulkDataUnit);
    bind(&table.buffer(), emitterTableUnit);
    bind(inputs.framesOrRows, framesOrRowsUnit);
    if (!program->usesFurtherUnits) return;
    const auto bindImage = [&](const std::shared_ptr<const gl::ImageTexture>& texture, int unit) {
        gl::bindTexture(gl, unit, GL_TEXTURE_2D, texture ? texture->name() : 0);
    };
    bindImage(inputs.emitter->mask, maskUnit);
    for (int i = 0; i < static_cast<int>(limits::hookTextures); ++i)
        bindImage(inputs.emitter->hookTextures[i], firstHookUnit + i);
}

}  // namespace spindrift
