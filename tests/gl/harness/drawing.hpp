#pragma once

#include "picture.hpp"

#include "context/gl_api.hpp"

#include <spindrift/effect.hpp>

#include <map>
#include <string>

// This header plays the host's part in rich drawing: targets, depth and hooks.
namespace spindrift::test {

/// Binds a new framebuffer of 128 by 128 pixels, cleared to black and to this depth, and gives its depth texture. They
/// are freed with the context.
GLuint bindNewTarget(GLenum colorFormat, float depth = 1);

/// Undoes the pack state that RandomHostState left, so that pixels can be read.
void resetPacking();

/// Returns the same view with depth falling from the near plane to the far one.
View withReversedZ(View view);

/// Checks for white inside the parallelogram `center` ± `right` ± `up` and black outside, but for a pixel around its
/// edge. Only x and y count.
testing::AssertionResult showsParallelogram(const Picture& picture, const glm::dvec3& center, const glm::dvec3& right,
                                            const glm::dvec3& up);

Asset<ShaderCode> hookOf(std::string text, std::string file = "hook.glsl");

/// Makes effects that together use every facing, meshes, flipbooks, softness, lighting, sorting, the depth collider and
/// hooks.
std::map<std::string, Effect> drawingEffects();

}  // namespace spindrift::test
