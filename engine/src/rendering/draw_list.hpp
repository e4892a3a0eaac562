#pragma once

#include "gl/batch.hpp"
#include "rendering/batcher.hpp"
#include "rendering/clusters.hpp"
#include "rendering/screen_cells.hpp"

#include <map>

namespace spindrift {

/// Pieces that one call draws.
struct DrawCall {
    const Piece* first;  ///< GL's state is this one's.
    Program program;
    std::array<GLuint, limits::mixedTextures> textures{};
    /// A row counts elements, each of this many vertices. An element is a particle, or else a ribbon: all of it if the
    /// draw is a triangle strip, and one of its quads if not.
    int verticesPerElement = 3;
    std::size_t firstItem = 0;  ///< Its rows are these items of the list.
    std::size_t items = 0;
    std::size_t records = 0;
    std::uint32_t firstInOrder = 0;  ///< If it is sorted, its entries start here in the sorter's order.
    gl::Group group{};
    Footprint footprint{};
    ScreenCells cells{};
    bool isStrip = true;  ///< These three hold for all of its pieces.
    bool lowResolution = true;
    bool hasTinySprites = true;  ///< Each is then surely small enough to be splatted.
};

/// The textures that the host has lent, and the one that stands in until it has.
struct LentTextures {
    std::map<std::string, GLuint> byName{};
    GLuint white = 0;

    /// Gives 0 for an emitter that samples none.
    GLuint textureOf(const LoadedEffect& effect, std::size_t emitter) const;
};

/// What a view asks of the list, besides its camera.
struct DrawOptions {
    const LentTextures& textures;
    std::uint32_t layers;
    bool isMultisampled;
};

/// All that one view shows, in the order of drawing. Making it touches no GL.
class DrawList {
public:
    std::vector<DrawCall> draws;
    std::vector<glsl::DrawItem> items;
    std::vector<const Pool*> pools;  ///< Each item's records are in this one.

    /// It reorders the drawables, and notes in those that may sleep whether they are in view.
    void fill(std::span<Drawable> drawables, const glsl::Camera& camera, const DrawOptions& options);

    std::span<glsl::DrawItem> itemsOf(const DrawCall& draw) {
        return std::span(items).subspan(draw.firstItem, draw.items);
    }

private:
    void addPieces(const Drawable& drawable, const glsl::Camera& camera, const DrawOptions& options);
    void addDraw(std::span<const Piece> pieces, const glsl::Camera& camera, const DrawOptions& options);
    void addItems(const Piece& piece, const glsl::DrawItem& item);
    void countRibbonElements(DrawCall& draw);

    std::vector<Piece> pieces_;
    Clusters clusters_;
    Batcher batcher_;
};

/// Gives the state of a node's pieces.
DrawState drawStateOf(const LoadedEffect& effect, std::size_t tree, std::size_t node, const LentTextures& textures);

}  // namespace spindrift
