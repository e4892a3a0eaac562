// These are the gallery's groups of samples. The web's build reads them too, with brackets in place of the braces.
{"Combat", {"explosion", "slash", "projectile", "muzzle"}},
{"Magic", {"lightning", "aura", "portal", "charge", "shield", "dissolve", "coins"}},
{"World", {"campfire", "haze", "leaves", "waterfall", "rain", "tornado"}},
{"Showcase", {"fireworks", "galaxy", "confetti", "morph"}},
{"Basics", {"bubbles", "fire", "illusion", "trail", "stardust", "ring", "fountain"}},
