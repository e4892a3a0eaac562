#version 330 core
uniform mat4 clipFromWorld;
uniform mat4 worldFromModel;
uniform vec3 center;
uniform vec3 size;
out vec3 modelPosition;
out vec3 worldPosition;

void main() {
    // The bits of three masks spell a cube as a strip of 14 vertices.
    vec3 corner = vec3(ivec3(0x287A, 0x02AF, 0x31E3) >> gl_VertexID & 1) - 0.5;
    modelPosition = center + size * corner;
    worldPosition = vec3(worldFromModel * vec4(modelPosition, 1.0));
    gl_Position = clipFromWorld * vec4(worldPosition, 1.0);
}
