#version 330 core
// Both outputs multiply what lies behind the pane.
uniform vec3 albedo;
layout(location = 0) out vec4 color;
layout(location = 1) out vec4 glow;

void main() {
    color = glow = vec4(albedo, 1.0);
}
