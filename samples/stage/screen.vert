// Makes one triangle that covers the viewport, from no vertex data.
out vec2 uv;  // It runs from 0 to 1 over the viewport.

void main() {
    uv = vec2(gl_VertexID == 1 ? 2.0 : 0.0, gl_VertexID == 2 ? 2.0 : 0.0);
    gl_Position = vec4(2.0 * uv - 1.0, 0.0, 1.0);
}
