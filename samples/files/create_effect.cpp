#include "files/storage.hpp"
#include "scene/catalogue.hpp"

#include <spindrift/io.hpp>

#include <map>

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

/// Adds the key "$schema" to a sample's text, whose object opens at the start of a line.
std::string withSchemaKey(std::string text) {
    const std::size_t brace = text.starts_with('{') ? 0 : text.find("\n{") + 1;
    return text.insert(brace + 1, "\n  \"$schema\": \"./effect.schema.json\",");
}

/// Copies a sample with its comments, and the files that it names, which copies in one folder share.
Status copySample(const std::string& name, const std::filesystem::path& path) {
    const Result<std::string_view> text = sampleText(name);
    if (!text) return text.errors();
    std::set<std::string> assets;
    const io::FileReader noteFile = [&](const std::string& asset) {
        assets.insert(asset);
        return readBuiltIn(asset);
    };
    if (const Result<OpenedEffect> opened = openText(*text, name, noteFile); !opened) return opened.errors();
    if (Status copied = copyBuiltIns(assets, path.parent_path()); !copied) return copied;
    return writeFile(path, withSchemaKey(std::string(*text)));
}

}  // namespace

std::string_view starterEffect() {
    return starterText;
}

Status copyBuiltIns(const std::set<std::string>& names, const std::filesystem::path& folder) {
    std::map<std::filesystem::path, std::string> missing;
    for (const std::string& name : names) {
        const Result<std::string> bytes = readBuiltIn(name);
        if (!bytes) return Error{ErrorCode::File, {}, bytes.message(), name};
        const std::filesystem::path file = folder / pathFromUtf8(name);
        if (const Result<std::string> held = readFile(file, bytes->size()); held && *held == *bytes) continue;
        if (isTaken(file)) {
            return Error{
                ErrorCode::File, {}, "differs from the sample's file of that name, and is left as it is", toUtf8(file)};
        }
        missing[file] = *bytes;
    }
    for (const auto& [file, bytes] : missing) {
        // If the folder cannot be made, the write says why.
        std::error_code ignored;
        std::filesystem::create_directory(file.parent_path(), ignored);
        if (Status written = writeFile(file, bytes); !written) return written;
    }
    return {};
}

Status createEffect(const std::filesystem::path& file, const std::optional<std::string>& sample) {
    if (isTaken(file)) return Error{ErrorCode::File, {}, "already exists, and is left as it is", toUtf8(file)};
    if (isImported(file)) return Error{ErrorCode::File, {}, "cannot hold an effect; name a .json file", toUtf8(file)};
    if (Status written = sample ? copySample(*sample, file) : writeFile(file, starterText); !written) return written;

    const std::filesystem::path schemaFile = file.parent_path() / "effect.schema.json";
    return isTaken(schemaFile) ? Status() : writeFile(schemaFile, io::jsonSchema());
}

}  // namespace spindrift::samples
