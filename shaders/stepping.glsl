// The kernel, with all that it needs on the GPU.
#include "sources.glsl"

#include "emitter.glsl"
#include "feedback.glsl"
#include "layout/rows.glsl"
#pragma row Span

Span span;  // main loads it first

#include "kernel/basics.glsl"
#pragma elements
#include "hooks/motion.glsl"
#include "kernel/kernel.glsl"
