// clang-format off
#include "gpu/emitter.glsl"
#include "render/ribbon_varyings.glsl"
// clang-format on

layout(location = 0) out vec4 fragment;

void main() {
    float pixelsInside = (vAcross.y - abs(vAcross.x)) / vClipW;
    float fadePixels = max(settings.ribbon.softness * vAcross.y / vClipW, 1.0);
    float coverage = clamp((pixelsInside + 0.5) / fadePixels, 0.0, 1.0);
    fragment = vTint * vec4(vec3(premultiply == premultiplyNone ? 1.0 : coverage), coverage);
}
