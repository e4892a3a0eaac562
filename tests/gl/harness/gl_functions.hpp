#pragma once

#include <glad/gl.h>

namespace spindrift::test {

// The tests' loader is for GL 3.3, and lacks these. They serve only to give the spy their types.
inline void(GLAD_API_PTR* glDispatchCompute)(GLuint, GLuint, GLuint) = nullptr;
inline void(GLAD_API_PTR* glDrawArraysInstancedBaseInstance)(GLenum, GLint, GLsizei, GLsizei, GLuint) = nullptr;
inline void(GLAD_API_PTR* glDrawElementsInstancedBaseInstance)(GLenum, GLsizei, GLenum, const void*, GLsizei,
                                                               GLuint) = nullptr;

}  // namespace spindrift::test

/// Applies X to each GL function that the spy stands in for. An engine may call others, but they are not counted.
// clang-format off
#define SPINDRIFT_SPIED_GL_FUNCTIONS(X) \
    X(glActiveTexture) X(glAttachShader) X(glBeginQuery) X(glBeginTransformFeedback) X(glBindAttribLocation) \
    X(glBindBuffer) X(glBindBufferBase) X(glBindBufferRange) X(glBindFramebuffer) X(glBindRenderbuffer) \
    X(glBindSampler) X(glBindTexture) X(glBindTransformFeedback) X(glBindVertexArray) X(glBlendEquation) \
    X(glBlendEquationSeparate) X(glBlendFunc) X(glBlendFuncSeparate) X(glBufferData) X(glBufferSubData) X(glClear) \
    X(glClientWaitSync) X(glColorMask) X(glCompileShader) X(glCopyBufferSubData) X(glCopyTexSubImage2D) \
    X(glCreateProgram) X(glCreateShader) X(glDeleteBuffers) X(glDeleteFramebuffers) X(glDeleteProgram) \
    X(glDeleteQueries) X(glDeleteRenderbuffers) X(glDeleteSamplers) X(glDeleteShader) X(glDeleteSync) \
    X(glDeleteTextures) X(glDeleteTransformFeedbacks) X(glDeleteVertexArrays) X(glDepthFunc) X(glDepthMask) \
    X(glDisable) X(glDisableVertexAttribArray) X(glDrawArrays) X(glDrawArraysInstanced) X(glDrawElements) \
    X(glDrawElementsInstanced) X(glDrawRangeElements) X(glEnable) X(glEnableVertexAttribArray) X(glEndQuery) \
    X(glEndTransformFeedback) X(glFenceSync) X(glFinish) X(glFlush) X(glFramebufferRenderbuffer) \
    X(glFramebufferTexture2D) X(glGenBuffers) X(glGenFramebuffers) X(glGenQueries) X(glGenRenderbuffers) \
    X(glGenSamplers) X(glGenTextures) X(glGenTransformFeedbacks) X(glGenVertexArrays) X(glGenerateMipmap) \
    X(glGetBooleanv) X(glGetBufferParameteri64v) X(glGetBufferParameteriv) X(glGetBufferSubData) X(glGetError) \
    X(glGetFloatv) X(glGetInteger64i_v) X(glGetInteger64v) X(glGetIntegeri_v) X(glGetIntegerv) X(glGetQueryObjectuiv) \
    X(glGetString) X(glGetUniformLocation) X(glIsEnabled) X(glIsProgram) X(glLinkProgram) X(glMapBufferRange) \
    X(glMultiDrawArrays) X(glPixelStorei) X(glPolygonMode) X(glReadPixels) X(glSamplerParameteri) X(glScissor) \
    X(glTexBuffer) X(glTexImage2D) X(glTexImage3D) X(glTexParameteri) X(glTexStorage2D) X(glTexSubImage2D) \
    X(glTexSubImage3D) X(glUniform1f) X(glUniform1i) X(glUniform1ui) X(glUniform2i) X(glUniform2ui) X(glUniform3fv) \
    X(glUniform4fv) X(glUniform4i) X(glUniform4iv) X(glUniform4ui) X(glUniform4uiv) X(glUniformMatrix4fv) \
    X(glUnmapBuffer) X(glUseProgram) X(glVertexAttribDivisor) X(glVertexAttribI4ui) X(glVertexAttribI4uiv) \
    X(glVertexAttribIPointer) X(glVertexAttribPointer) X(glViewport) \
    X(glDispatchCompute) X(glDrawArraysInstancedBaseInstance) X(glDrawElementsInstancedBaseInstance)
// clang-format on
