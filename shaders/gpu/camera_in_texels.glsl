// The view's uniform block as plain texels, for a shader that unpacks the camera once, ahead of a long loop.
layout(std140) uniform CameraBlock {
    uvec4 texelsOfView[cameraTexels];
    uvec4 texelsOfLights[2 * mostPointLights];
};

uvec4 fetchCamera(uint index) {
    return texelsOfView[index];
}

#pragma load Camera from fetchCamera

Camera camera;
