// The simulation, in the subset of GLSL that is also C++ over glm: `f` suffixes, no swizzles, no `out`, no struct
// constructors. Whoever includes it provides `settings`, `stopAt`, `span`, the features and the fetch functions.
// clang-format off
#include "kernel/geometry.glsl"
#include "kernel/random.glsl"
#include "kernel/packing.glsl"
#include "kernel/particle.glsl"
#include "kernel/value.glsl"
#include "kernel/appearance.glsl"
#include "kernel/instance.glsl"
#include "kernel/flight.glsl"
#include "kernel/orbit.glsl"
#include "kernel/table.glsl"
#include "kernel/morph.glsl"
#include "kernel/motion.glsl"
#include "kernel/shapes.glsl"
#include "kernel/parent.glsl"
#include "kernel/birth.glsl"
#include "kernel/step.glsl"
#include "kernel/record.glsl"
#include "kernel/ribbon.glsl"
// clang-format on
