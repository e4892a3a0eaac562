// Everything that the kernel needs on the GPU, and the kernel itself.
// clang-format off
#include "gpu/particles.glsl"
#include "gpu/scene.glsl"
#include "modules/interface.glsl"
#include "modules/grid.glsl"
#include "modules/polyline.glsl"
#include "modules/source.glsl"
#include "simulate/scene_contact.glsl"
// clang-format on

uniform Texels frames;

uvec4 fetchFrame(uint index) {
    return fetch(frames, index);
}

#pragma load WorkItem from attributes
#pragma load StepFrame from fetchFrame
#pragma load BurstFrame from fetchFrame
#pragma load ForceClock from fetchFrame
#pragma load ColliderMotion from fetchFrame
#pragma load DisplacingRun from fetchFrame
#pragma load ModuleHeader from fetchExtra
#pragma load Source from fetchExtra

WorkItem item;
StepFrame frame;

// Fills the globals, and gives the index of this vertex's record in its work item.
uint loadInputs() {
    item = loadWorkItem();
    frame = loadStepFrame(item.frame);
    selectEmitter(item.block);
    return item.offset + uint(gl_VertexID);
}

// clang-format off
#include "generated/modules.glsl"
#include "hooks/simulation.glsl"
#include "simulate/kernel/kernel.glsl"
// clang-format on
