// The view's uniform block, as a shader reads it that runs once for a vertex or a fragment.
layout(std140) uniform CameraBlock {
    Camera camera;
    PointLightSettings pointLights[mostPointLights];
};
