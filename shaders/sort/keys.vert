// The start of a depth sort: an entry (key, row, index in its segment) for each item. Keys rise from far to near.
#include "draw/screen.glsl"
#include "feedback.glsl"
#pragma row Sprites

flat out uvec4 entry;

void main() {
    Sprites row = loadSprites();
    uint index = row.offset + uint(gl_VertexID);
    Particle p = loadParticle(row.first + min(index, row.count - 1u), 0u);
    // The bits of a positive float rise with it, and those of a negative one fall. Both zeros get one key.
    uint bits = floatBitsToUint(dot(camera.depthFromWorld, worldOf(row, p.position)));
    entry = uvec4(bits >= 0x80000000u ? bits : 0x80000000u - bits, uint(gl_InstanceID), index, 0u);
    endVertex();
}
