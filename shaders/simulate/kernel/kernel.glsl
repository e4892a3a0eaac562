// The kernel is the whole simulation of one record. Whoever includes it has included common/ and the modules, and
// provides the following, as globals in a shader or as members in CPU mode:
//
//     settings, item, frame and the features         the emitter, the work item and the instance
//     loadParticle, loadParent, fetchRecord          the old records, and the parents' new ones
//     loadModuleHeader, loadSource,                  structs among the extras
//     loadGuideSettings, loadModulationSettings
//     loadForceClock, loadColliderMotion,            structs in the frame table
//     loadDisplacingRun, loadBurstFrame
//     sampleShape, forceAt, colliderAt               the emitter's modules
//     afterBirthHook, afterUpdateHook                the user's GLSL
//
// A moment within the step is named by `timeLeft`, the seconds from it to the step's end.
// clang-format off
#include "simulate/kernel/spaces.glsl"
#include "simulate/kernel/orbit.glsl"
#include "simulate/kernel/integration.glsl"
#include "simulate/kernel/forces.glsl"
#include "simulate/kernel/contact.glsl"
#include "simulate/kernel/sliding.glsl"
#include "simulate/kernel/collision.glsl"
#include "simulate/kernel/morph.glsl"
#include "simulate/kernel/motion.glsl"
#include "simulate/kernel/guide.glsl"
#include "simulate/kernel/parent.glsl"
#include "simulate/kernel/attachment.glsl"
#include "simulate/kernel/birth.glsl"
#include "simulate/kernel/displacement.glsl"
#include "simulate/kernel/wrap.glsl"
#include "simulate/kernel/step.glsl"
#include "simulate/kernel/ribbon.glsl"
// clang-format on
