// What sprite.vert gives sprite.frag. The linker drops those that are not in use.
varying vec4 vTint;
varying vec2 vSpritePosition;  // It runs from -1 to 1 across the sprite.
varying float vSpriteEdge;     // A fragment beyond this is outside its sprite.
varying vec3 vProfile;         // These are the terms of render/profiles.glsl.
varying vec4 vWorldPosition;
varying vec4 vFlipbookCells;  // These are the column and the row of each of two frames.
varying float vCrossfade;
varying vec3 vRight;  // These three are the sprite's axes in the world, and Look::lighting.
varying vec3 vTop;
varying vec4 vFront;
varying vec3 vEmitter;    // These are the two halves of its block's bits, and the slot of its texture.
varying vec3 vHookTimes;  // These are the age, the fraction of the life and the instance's time.
varying vec4 vHookRandom;
varying vec4 vHookValues;
varying vec4 vHookData;
varying vec4 vMappingOffsets;  // These are the sprite's, and then the mask's.
varying float vErosion;
