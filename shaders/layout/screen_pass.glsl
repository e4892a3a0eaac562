// The arguments of the passes that work on a box of the viewport's pixels, in place of the rasteriser or after it.

// These are the bits of GL's depth functions.
const uint passesIfLess = 1u;
const uint passesIfEqual = 2u;
const uint passesIfGreater = 4u;
const uint passesAlways = 7u;

// Upsampling passes over clear tiles of this width and height.
const uint pixelsPerTile = 16u;

struct ScreenPass {
    uvec2 firstPixel;
    uvec2 pixels;

    vec2 viewportOrigin;
    vec2 viewportSize;

    vec2 windowDepth;  // The depth buffer has x times the depth in normalised device coordinates, plus y.
    float leastDepth;  // Depths in those coordinates are clipped to between this and 1.
    float depthStep;   // The depth buffer cannot tell depths apart that are closer than this.

    uint depthFunction;
    float levels;     // Light is summed in integers, with this many to 1.
    float brightest;  // One sprite adds at most this much.
    uint weighsByAlpha;

    uint wordsPerPixel;  // A pixel's sums take one word for an 8-bit target, and four for a float one.
    uvec3 padding;
};
