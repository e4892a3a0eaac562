struct ImageShape {
    Source file;
};

ShapeSample sampleOf(ImageShape image, ShapeProbe at) {
    return sampleVertices(image.file, at);
}

float supportOf(ImageShape image, vec3 d, vec2 stageSize) {
    return boxSupport(image.file.least, image.file.greatest, d);
}
