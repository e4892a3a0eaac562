// The emitter's block as a uniform block, for a draw call in which every row has the same numbers.
layout(std140) uniform EmitterBlock {
    Settings settings;
    uvec4 extras[extraTexels];
};

void selectEmitter(uint block) {}

uvec4 fetchExtra(uint index) {
    return extras[index];
}
