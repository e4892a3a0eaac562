// The start of a depth sort. It writes an entry (key, row, index in the row's segment) for each record. Keys rise from
// far to near, and padding sorts after them all.
#include "render/screen.glsl"

#pragma load DrawItem from attributes

const uint signBit = 0x80000000u;
const uint paddingKey = 0xffffffffu;

void main() {
    DrawItem item = loadDrawItem();
    uint index = item.offset + uint(gl_VertexID);
    Particle p = loadParticle(item.first + min(index, item.count - 1u) * item.recordTexels);
    // The bits of a positive float rise with it, and those of a negative one fall. Both zeros get one key.
    uint bits = floatBitsToUint(dot(camera.depthFromWorld, worldOf(item, p.position)));
    uint key = bits >= signBit ? min(bits, paddingKey - 1u) : signBit - bits;
    captured0 = uvec4(index < item.count ? key : paddingKey, item.row, index, 0u);
    endCapturedVertex();
}
