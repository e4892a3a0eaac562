#pragma once

#include "context/framebuffer.hpp"
#include "program/export/options.hpp"
#include "stage/stage.hpp"

namespace spindrift::samples {

/// Draws the scene as it is now into the target, which is bound, and reads it back. Alpha is straight.
Result<Image> capture(const Stage& stage, Scene& scene, const Framebuffer& target, Background background);

/// Writes a PNG file, which has alpha only if the background is transparent.
Status writeCapture(Image image, Background background, const std::string& file);

}  // namespace spindrift::samples
