#pragma once

#include <cstddef>
#include <cstdint>

/// Input past one of these is refused with ErrorCode::LimitExceeded.
namespace spindrift::limits {

inline constexpr double birthsPerSecond = 1e9;
inline constexpr std::uint32_t particlesPerEmitter = 1U << 26U;  ///< Over all instances.
inline constexpr std::uint32_t particlesPerEffect = 1U << 27U;   ///< The sum of its emitters' peaks, in one instance.
inline constexpr double lifetimeSeconds = 12 * 3600;             ///< For a lifetime that is not for ever.
inline constexpr double clockSeconds = 1e9;                      ///< For a step, a seek or any time in a schedule.
inline constexpr double shortestRepeatSeconds = 1e-3;            ///< For a loop or a repeating burst.
/// An update always follows this much of its time. Of a longer one, it may leave the rest to later updates.
inline constexpr double followedSeconds = 1;
/// Of a longer update than this, only the last so many seconds have their events reported.
inline constexpr double reportedSeconds = 16;
inline constexpr std::size_t pointLights = 8;    ///< In one View.
inline constexpr std::size_t mixedTextures = 8;  ///< Among emitters that are sorted together. More are sorted apart.

inline constexpr std::size_t emitters = 256;
inline constexpr std::size_t bursts = 1024;  ///< In one emitter.
inline constexpr std::size_t stops = 64;     ///< In one curve or gradient.
inline constexpr std::size_t clusters = 64;
inline constexpr std::size_t generations = 8;  ///< Of sub-emitters, counting the root.
inline constexpr std::size_t bindings = 64;    ///< In one emitter.
inline constexpr std::size_t forces = 16;
inline constexpr std::size_t colliders = 16;
inline constexpr std::size_t gridCells = 1U << 24U;       ///< In a vector field, a height map or a distance grid.
inline constexpr std::size_t particleTriangles = 20'000;  ///< In the mesh of a mesh particle.
inline constexpr std::size_t hookBytes = 1U << 16U;
inline constexpr std::size_t morphTargets = 64;
inline constexpr std::size_t curves = 16;  ///< In Emitter::curves.
inline constexpr std::size_t pathPoints = 256;
inline constexpr std::size_t hookTextures = 2;
inline constexpr std::uint32_t primitiveSegments = 128;
inline constexpr std::uint32_t ribbonSegments = 256;
inline constexpr std::size_t meshElements = 4'000'000;  ///< Vertices, and triangles.
inline constexpr std::size_t polygonCorners = 1024;
inline constexpr std::size_t meshNesting = 256;  ///< Of the nodes in a glTF file.
inline constexpr int imageSide = 8192;
inline constexpr std::size_t jpegScans = 100;
inline constexpr std::size_t textBytes = 1024;  ///< In a name or a path.
inline constexpr float magnitude = 1e9F;        ///< For any other number.

inline constexpr std::size_t effectFileBytes = 16U << 20U;
inline constexpr std::size_t effectFileValues = 500'000;  ///< Every number, string, array and object counts as one.
inline constexpr std::size_t effectFileNesting = 32;
inline constexpr std::size_t inflatedBytes = 64U << 20U;    ///< For a texture embedded in a Particle Designer file.
inline constexpr std::size_t assetFileBytes = 160U << 20U;  ///< For all the files that an effect names, together.
/// For what those files decode to. The engine keeps a copy for each use of a file, so each use counts.
inline constexpr std::size_t decodedBytes = 1U << 30U;

}  // namespace spindrift::limits
