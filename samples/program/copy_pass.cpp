#include "program/copy_pass.hpp"

#include "context/shader_program.hpp"

#include <vector>

namespace spindrift::samples {
namespace {

constexpr std::size_t texelBytes = 16;
constexpr std::array outputNames{"copy0", "copy1", "copy2", "copy3", "copy4", "copy5", "copy6", "copy7", "copy8"};

/// On llvmpipe the engine saves time by writing no position and by capturing triangles. The copy does the same, so that
/// it stays a lower bound.
bool isLlvmpipe() {
    return currentRenderer().name.starts_with("llvmpipe");
}

std::string copyShader(std::size_t texels) {
    std::string declarations;
    std::string body = isLlvmpipe() ? "" : "gl_Position = vec4(0.0);\n";
    for (std::size_t i = 0; i < texels; ++i) {
        const std::string n = std::to_string(i);
        declarations.append("layout(location = ").append(n).append(") in uvec4 texel").append(n).append(";\n");
        declarations.append("flat out uvec4 ").append(outputNames.at(i)).append(";\n");
        body.append(outputNames.at(i)).append(" = texel").append(n).append(";\n");
    }
    return declarations + "void main() {\n" + body + "}\n";
}

}  // namespace

CopyPass::CopyPass(std::size_t records) : records_(static_cast<GLsizei>(records)), program_(glCreateProgram()) {
    glGenBuffers(2, buffers_.data());
    glGenVertexArrays(2, arrays_.data());
}

CopyPass::~CopyPass() {
    glDeleteProgram(program_);
    glDeleteBuffers(2, buffers_.data());
    glDeleteVertexArrays(2, arrays_.data());
}

Result<std::unique_ptr<CopyPass>> CopyPass::create(Api api, std::size_t records, std::size_t recordBytes) {
    auto pass = std::make_unique<CopyPass>(records);
    const std::size_t texels = recordBytes / texelBytes;
    glTransformFeedbackVaryings(pass->program_, static_cast<GLsizei>(texels), outputNames.data(),
                                GL_INTERLEAVED_ATTRIBS);
    const Status built =
        buildProgram(pass->program_, api, {"floor.vert", copyShader(texels)}, {"floor.frag", "void main() {}"});
    if (!built) return built.errors();

    const std::vector<std::byte> zeros(records * recordBytes);
    for (std::size_t side = 0; side < 2; ++side) {
        glBindVertexArray(pass->arrays_[side]);
        glBindBuffer(GL_ARRAY_BUFFER, pass->buffers_[side]);
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(zeros.size()), zeros.data(), GL_DYNAMIC_COPY);
        for (GLuint i = 0; i < texels; ++i) {
            glEnableVertexAttribArray(i);
            glVertexAttribIPointer(i, 4, GL_UNSIGNED_INT, static_cast<GLsizei>(recordBytes),
                                   reinterpret_cast<const void*>(i * texelBytes));
        }
    }
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    if (glGetError() != GL_NO_ERROR)
        return Error{ErrorCode::OutOfMemory, "--floor", "no room for a copy of the records"};
    return pass;
}

void CopyPass::copy() {
    glUseProgram(program_);
    glBindVertexArray(arrays_[source_]);
    source_ = 1 - source_;
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffers_[source_]);
    glEnable(GL_RASTERIZER_DISCARD);
    const GLenum primitive = isLlvmpipe() ? GL_TRIANGLES : GL_POINTS;
    glBeginTransformFeedback(primitive);
    glDrawArrays(primitive, 0, records_);
    glEndTransformFeedback();
    glDisable(GL_RASTERIZER_DISCARD);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
}

}  // namespace spindrift::samples
