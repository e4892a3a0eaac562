// What sprite.vert gives sprite.frag. The linker drops those that are not in use.
varying vec2 vSpritePosition;  // It runs from -1 to 1 across the sprite.
// A fragment beyond this is outside its sprite. If it were flat, it could not share a slot with the position.
varying float vSpriteEdge;
varying vec4 vWorldPosition;

// The rest are alike at all the corners of a sprite, though some vary over a mesh or a band.
perSprite varying vec4 vTint;
perSprite varying vec3 vProfile;        // These are the terms of render/profiles.glsl.
perSprite varying vec4 vFlipbookCells;  // These are the column and the row of each of two frames.
perSprite varying float vCrossfade;
perSprite varying vec3 vRight;  // These three are the sprite's axes in the world, and Look::lighting.
perSprite varying vec3 vTop;
perSprite varying vec4 vFront;
perSprite varying vec3 vEmitter;    // These are the two halves of its block's bits, and the slot of its texture.
perSprite varying vec3 vHookTimes;  // These are the age, the fraction of the life and the instance's time.
perSprite varying vec4 vHookRandom;
perSprite varying vec4 vHookValues;
perSprite varying vec4 vHookData;
perSprite varying vec4 vMappingOffsets;  // These are the sprite's, and then the mask's.
perSprite varying float vErosion;
