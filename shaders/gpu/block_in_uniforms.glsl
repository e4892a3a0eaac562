// The emitter's block as a uniform block of plain texels. It is for a shader that unpacks the settings once, ahead of a
// long loop, and for a driver that miscompiles structs in a block.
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
