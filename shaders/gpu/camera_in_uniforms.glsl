// The view's uniform block, as a shader reads it that runs once for a vertex or a fragment.
layout(std140) uniform CameraBlock {
    Camera camera;
    uvec4 texelsOfLights[2 * mostPointLights];
};
