#pragma once

/// What the command line can change.
struct Settings {
    int frames = 0;                 ///< With a picture, the game runs this many frames and saves the last.
    const char* picture = nullptr;  ///< The name of a PNG file.
    bool shiftsOrigin = true;
    bool hasGlass = true;
    bool showsWeapon = true;
    float quality = 1;
};
