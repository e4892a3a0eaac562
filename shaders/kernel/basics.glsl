// The kernel is the simulation, in the subset of GLSL that is also C++ over glm: `f` suffixes, no swizzles, no `out`,
// no struct constructors. This is its first half. Whoever includes it provides `settings`, `stopAt`, `span`, the
// features and the fetch functions.
// clang-format off
#include "kernel/geometry.glsl"
#include "kernel/random.glsl"
#include "kernel/packing.glsl"
#include "kernel/particle.glsl"
#include "kernel/value.glsl"
#include "kernel/appearance.glsl"
#include "kernel/instance.glsl"
#include "kernel/flight.glsl"
#include "kernel/turning.glsl"
#include "kernel/orbit.glsl"
#include "kernel/glide.glsl"
#include "kernel/table.glsl"
#include "kernel/grid.glsl"
#include "kernel/element.glsl"
// clang-format on
