vec4 onShade(vec4 color, Shading at) {
    float pulse = 0.75 + 0.25 * sin(at.time + at.age + at.position.x + at.random.x + at.values.z);
    return vec4(color.rgb * vec3(at.uv, 1.0 - at.life), color.a * pulse);
}
