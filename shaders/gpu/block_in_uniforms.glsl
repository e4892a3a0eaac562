// The emitter's block as a uniform block, for a draw call in which every row has the same numbers. It holds plain
// texels, since Adreno's compiler cuts a struct's members to 16 bits when it is copied out of a block.
layout(std140) uniform EmitterBlock {
    uvec4 texelsOfBlock[blockTexels];
};

uvec4 fetchBlock(uint index) {
    return texelsOfBlock[index];
}

#pragma load Settings from fetchBlock

Settings settings;

void selectEmitter(uint block) {
    settings = loadSettings(0u);
}

uvec4 fetchExtra(uint index) {
    return fetchBlock(texelsOfSettings + index);
}
