// ES links no program without a fragment shader, even one that never rasterises.
void main() {}
