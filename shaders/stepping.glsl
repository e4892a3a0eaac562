// The kernel, with all that it needs on the GPU.
#include "emitter.glsl"
#include "feedback.glsl"
#include "layout/rows.glsl"
#include "sources.glsl"
#pragma row Span

Span span;  // main loads it first

#include "kernel/kernel.glsl"
