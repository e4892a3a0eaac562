// From sprite.vert to sprite.frag, each of which defines BETWEEN as its side. The linker drops those not in use.
BETWEEN vec4 tint;
BETWEEN vec2 spot;    // -1 to 1 across the sprite
BETWEEN float blur;   // the width of a pixel in the same measure
BETWEEN vec4 place;   // in the world
BETWEEN vec4 cells;   // a flipbook's two frames, by column and row
BETWEEN float fade;   // from the first to the second
BETWEEN vec4 light;   // the direction toward it, along the sprite's axes, and its share of the colour
BETWEEN vec3 moment;  // for the hook: age, share of life, time
BETWEEN vec4 draws;
BETWEEN vec4 hookValues;
