#pragma once

#include <spindrift/asset.hpp>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

namespace spindrift::samples {

/// A flipbook's picture: a grid of cells, which are read along the top row first.
class Sheet {
public:
    /// `cell` is a cell's size with its padding. `blank` fills all that no frame covers, and has straight alpha.
    Sheet(glm::ivec2 cells, glm::ivec2 cell, int padding, const glm::vec4& blank);

    /// Mixes a frame into a cell. A weight of 1 replaces what the cell held.
    void blend(int index, const Image& frame, float weight);
    /// Fades a frame to the blank colour towards its edges, over this share of its width and height.
    void feather(Image& frame, float share) const;

    const Image& image() const { return image_; }

private:
    glm::ivec2 cells_;
    glm::ivec2 cell_;
    int padding_;
    glm::vec4 blank_;
    Image image_;
};

}  // namespace spindrift::samples
