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

void SharedResources::use(const Program& program, const ProgramInputs& inputs) const {
    const auto bind = [&](const gl::TexelBuffer* buffer, int unit) {
        (buffer != nullptr && buffer->capacity() > 0 ? *buffer : zeros_).bind(unit);
    };
    gl::useProgram(gl, program->executable.name.get());
    bind(inputs.records, recordsUnit);
    bind(inputs.parentsOrOrder, parentsOrOrderUnit);
    if (inputs.emitter == nullptr) return;
    gl::bindUniforms(gl, emitterBinding, inputs.emitter->uniforms.name());
    const bool hasOwnData = inputs.emitter->dataInBuffer && !inputs.bulkDataIsInTable;
    bind(hasOwnData ? &*inputs.emitter->dataInBuffer : &table.buffer(), bulkDataUnit);
    bind(&table.buffer(), emitterTableUnit);
    bind(inputs.framesOrRows, framesOrRowsUnit);
    const auto bindImage = [&](const std::shared_ptr<const gl::ImageTexture>& texture, int unit) {
        gl::bindTexture(gl, unit, GL_TEXTURE_2D, texture ? texture->name() : 0);
    };
    if (inputs.emitter->mask) bindImage(inputs.emitter->mask, maskUnit);
    for (int i = 0; i < static_cast<int>(limits::hookTextures) && program->hasHooks; ++i)
        bindImage(inputs.emitter->hookTextures[i], firstHookUnit + i);
}

}  // namespace spindrift
