// Only what the host's camera sees is solid. The work is done in simulate/scene_contact.glsl, which needs a GPU.
struct DepthCollider {
    float thickness;
};

// A particle this many thicknesses behind a surface, along the line of sight, has passed behind the object, even where
// that surface is seen edge on.
const float thicknessesBehind = 4.0f;

Contact contactOf(DepthCollider scene, Probe at) {
    return sceneContact(at, scene.thickness, thicknessesBehind * scene.thickness);
}

Box landingOf(DepthCollider scene, Box places, float side) {
    return boxAround(places.least, places.greatest, thicknessesBehind * scene.thickness);
}
