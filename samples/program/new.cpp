#include "files/storage.hpp"
#include "program/commands.hpp"
#include "scene/catalogue.hpp"

#include <spindrift/io.hpp>

namespace spindrift::samples {
namespace {

constexpr const char* starterText = R"(// Play this with `spindrift view FILE`. The window follows each save.
// Units are seconds, degrees and world units, with +y up. `spindrift schema --markdown` lists every key.
{
  "$schema": "./effect.schema.json", // Gives a text editor completion and help.
  "version": 1,
  // How the viewer shows the effect. A game brings its own camera.
  "preview": {
    "background": "#080a12",
    "camera": { "position": [0, 2.5, 8], "target": [0, 1.8, 0] },
    "ground": 0,
    "bloom": 0.3
  },
  // Emitters are drawn in this order.
  "emitters": [
    {
      "name": "sparks",
      // When particles are born. For an explosion, try "bursts": [{ "time": 0, "count": 2000 }], "period": 3.
      "spawn": { "rate": 800 },
      // How they start. Each particle draws its own number between a "min" and a "max".
      "birth": {
        "position": [0, 0.1, 0],
        "shape": { "type": "sphere", "radius": 0.08 },
        "direction": [0, 1, 0],
        "spread": 18, // 180 is every direction.
        "speed": { "min": 6, "max": 10 },
        "lifetime": { "min": 1.6, "max": 2.6 }
      },
      // How they move.
      "motion": {
        "gravity": [0, -9.8, 0],
        "drag": 0.3,
        "forces": [{ "type": "curl", "strength": 2, "frequency": 0.3 }],
        // The floor is the world's. "space": "local" would carry it with the instance.
        "colliders": [{ "type": "plane", "bounce": 0.35, "friction": 0.2, "margin": 0.03 }]
      },
      // How they are drawn.
      "look": {
        "size": { "start": 0.14, "end": 0.05 },
        // Stops from birth, at 0, to death, at 1. The last two digits of a long colour are its alpha.
        "color": { "overLife": [[0, "#fff2c0"], [0.4, "#ffa030"], [0.8, "#ff5010"], [1, "#ff200000"]] },
        "sprite": { "type": "glow" }, // Or your own picture: { "type": "image", "file": "spark.png" }.
        "facing": { "type": "velocity", "stretch": 0.03 },
        "blend": "additive" // "alpha" suits smoke.
      }
    }
  ]
}
)";

/// A symbolic link counts as taken, even if it leads nowhere.
bool isTaken(const std::filesystem::path& file) {
    std::error_code unknown;
    return std::filesystem::exists(std::filesystem::symlink_status(file, unknown));
}

}  // namespace

Status newEffect(const std::string& file) {
    const std::filesystem::path path = pathFromUtf8(file);
    if (isTaken(path)) return Error{ErrorCode::File, {}, "already exists, and is left as it is", file};
    if (Status written = writeFile(path, starterText); !written) return written;

    const std::filesystem::path schemaFile = path.parent_path() / "effect.schema.json";
    return isTaken(schemaFile) ? Status() : writeFile(schemaFile, io::jsonSchema());
}

}  // namespace spindrift::samples
