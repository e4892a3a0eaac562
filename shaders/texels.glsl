// Reads a buffer by index: as a texture buffer where there is one, and otherwise from a copy in the rows of a texture.
#ifdef TEXELS_PER_ROW
#define Texels highp usampler2D
uvec4 fetch(Texels texels, uint index) {
    return texelFetch(texels, ivec2(index % TEXELS_PER_ROW, index / TEXELS_PER_ROW), 0);
}
#else
#define Texels usamplerBuffer
uvec4 fetch(Texels texels, uint index) {
    return texelFetch(texels, int(index));
}
#endif
