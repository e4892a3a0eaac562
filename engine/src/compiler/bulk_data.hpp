#pragma once

#include "compiler/emitter_builder.hpp"
#include "compiler/even_path.hpp"
#include "compiler/modules.hpp"

// Each addBulkData appends what a module reads to the emitter's bulk data, and gives the descriptor that the module's
// struct holds. The formats are those of shaders/modules/source.glsl and grid.glsl.
namespace spindrift {

using Source = glsl::Modules::Source;
using GridDescriptor = glsl::Modules::Grid;

Source addBulkData(EmitterBuilder& out, const MeshShape& shape);
Source addBulkData(EmitterBuilder& out, const ImageShape& shape);
glsl::Modules::AliasTable addBulkData(EmitterBuilder& out, const ClustersShape& shape);
glsl::Polyline addBulkData(EmitterBuilder& out, const PathShape& shape);
glsl::Polyline addPolyline(EmitterBuilder& out, const EvenPath& path);

GridDescriptor addGrid(EmitterBuilder& out, const VectorField& grid);
GridDescriptor addGrid(EmitterBuilder& out, const DistanceGrid& grid);
GridDescriptor addGrid(EmitterBuilder& out, const HeightMap& map);

/// This serves any module whose `file` is a grid.
template <class Module>
auto addBulkData(EmitterBuilder& out, const Module& module) -> decltype(addGrid(out, *module.file.data)) {
    return addGrid(out, *module.file.data);
}

/// Appends a mesh particle's corners as shaders/render/facing.glsl reads them, and gives the texel of the first.
std::uint32_t addMeshCorners(EmitterBuilder& out, const ParticleMesh& described, bool usesOwnNormals);

}  // namespace spindrift
