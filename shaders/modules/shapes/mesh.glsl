struct MeshShape {
    Source file;
};

ShapeSample sampleOf(MeshShape mesh, ShapeProbe at) {
    return sampleSource(mesh.file, at);
}

float supportOf(MeshShape mesh, vec3 d, vec2 stageSize) {
    return boxSupport(mesh.file.least, mesh.file.greatest, d);
}
