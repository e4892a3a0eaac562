// The emitter's block as a uniform block of plain texels, for a driver that miscompiles structs in one.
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
