// The kernel's second half. Between basics.glsl and this, whoever includes them provides the forces (`forceSettings`,
// `forceAt`), the colliders (`colliderSettings`, `colliderAt`) and the hooks (`afterBirthHook`, `afterUpdateHook`).
// clang-format off
#include "kernel/forces.glsl"
#include "kernel/collision.glsl"
#include "kernel/morph.glsl"
#include "kernel/motion.glsl"
#include "kernel/shapes.glsl"
#include "kernel/parent.glsl"
#include "kernel/birth.glsl"
#include "kernel/step.glsl"
#include "kernel/record.glsl"
#include "kernel/ribbon.glsl"
// clang-format on
