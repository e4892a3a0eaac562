// The emitter's block in the emitter table, for a draw call whose rows may have different numbers: those of other
// emitters, or an instance's parameter overrides.
uniform Texels emitterTable;

uvec4 fetchTable(uint index) {
    return fetch(emitterTable, index);
}

#pragma load Settings from fetchTable

Settings settings;
uint firstExtra;

// The compiler drops the fetches of whatever the shader does not use.
void selectEmitter(uint block) {
    settings = loadSettings(block);
    firstExtra = block + texelsOfSettings;
}

uvec4 fetchExtra(uint index) {
    return fetchTable(firstExtra + index);
}
