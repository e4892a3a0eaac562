#pragma once

#include "rendering/piece.hpp"

// These choose how a piece is drawn, by how large its sprites are on screen. Every choice gives the same picture.
namespace spindrift {

/// Guesses the width of the sprites in pixels, from their greatest size at the emitter. Meshes and ribbons have 0.
float typicalWidthOf(const Piece& piece, const glsl::Camera& camera);

/// Gives the vertices that each of a piece's particles takes.
int verticesOf(const Piece& piece, float typicalWidth, bool isMultisampled, float leastTrimmedRows);

/// Whether the sprites are mostly of a few pixels, and none can reach farther than widestSplatRadius.
bool hasTinySprites(const Piece& piece, float typicalWidth, const glsl::Camera& camera);

/// Whether a piece's ribbons can be triangle strips, in which neighbouring quads share their vertices.
bool allowsStrips(const Piece& piece, const glsl::Camera& camera);

}  // namespace spindrift
