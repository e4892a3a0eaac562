#pragma once

#include "rendering/piece.hpp"

// These choose how a piece is drawn, by how large its sprites are on screen. Every choice gives the same picture.
namespace spindrift {

/// Gives the vertices that each of a piece's records takes.
int verticesOf(const Piece& piece, const glsl::Camera& camera, bool isMultisampled);

/// Whether the sprites are mostly of a few pixels, and none can reach farther than widestSplatRadius.
bool hasTinySprites(const Piece& piece, const glsl::Camera& camera);

}  // namespace spindrift
