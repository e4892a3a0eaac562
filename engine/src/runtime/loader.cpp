#include "runtime/loader.hpp"

namespace spindrift {
namespace {

/// A name rather than an index where there is one, so that adding an emitter leaves the others' particles as they were.
std::uint32_t saltFor(const Emitter& emitter, std::size_t index) {
    glsl::Maths maths;
    std::uint32_t salt = maths.hash(emitter.name.empty() ? static_cast<std::uint32_t>(index) : ~0U);
    for (const char letter : emitter.name) salt = maths.hash(salt ^ static_cast<unsigned char>(letter));
    return salt;
}

bool continues(const LoadedEffect& old, const Family& before, const LoadedEffect& edited, const Family& after) {
    return std::equal(before.emitters.begin(), before.emitters.end(), after.emitters.begin(), after.emitters.end(),
                      [&](std::size_t was, std::size_t is) {
                          const Pool& a = old.pools[was];
                          const Pool& b = edited.pools[is];
                          return a.simulation && a.salt == b.salt &&
                                 a.material.recipe.sharesLayoutWith(b.material.recipe);
                      });
}

/// Takes the records of the old family that this one continues, and gives its index.
std::optional<std::size_t> inherit(LoadedEffect& old, LoadedEffect& edited, const Family& family) {
    for (std::size_t i = 0; i < old.families.size(); ++i) {
        const Family& before = old.families[i];
        if (!continues(old, before, edited, family)) continue;
        for (std::size_t m = 0; m < family.emitters.size(); ++m) {
            edited.pools[family.emitters[m]].simulation = std::move(old.pools[before.emitters[m]].simulation);
        }
        return i;
    }
    return {};
}

}  // namespace

Result<LoadedEffect> loadEffect(gl::Context& gl, ProgramCache& programs, const Mode& mode, const Effect& effect) {
    if (Status valid = validate(effect); !valid) return valid.errors();
    LoadedEffect loaded{effect, familiesOf(effect)};
    Errors errors;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        Result<Material> material = Material::create(gl, programs, effect, i, mode.onGpu);
        errors.insert(errors.end(), material.errors().begin(), material.errors().end());
        if (material)
            loaded.pools.push_back({std::move(*material), mode.makeSimulation(gl), saltFor(effect.emitters[i], i)});
    }
    if (!errors.empty()) return errors;

    for (std::size_t f = 0; f < loaded.families.size(); ++f) {
        const std::vector<std::size_t>& emitters = loaded.families[f].emitters;
        for (std::size_t m = 0; m < emitters.size(); ++m) {
            loaded.pools[emitters[m]].family = f;
            loaded.pools[emitters[m]].member = m;
        }
    }
    return loaded;
}

void carryOver(LoadedEffect& old, LoadedEffect& edited) {
    std::vector<std::optional<std::size_t>> origins;
    for (const Family& family : edited.families) origins.push_back(inherit(old, edited, family));

    edited.instances = std::move(old.instances);
    for (Instance* instance : edited.instances) {
        // A new track starts at time 0, and the next update brings it up to the instance's clock.
        std::vector<Track> tracks;
        for (std::size_t f = 0; f < origins.size(); ++f) {
            tracks.push_back(origins[f] ? std::move(instance->tracks[*origins[f]]) : Track(edited.families[f]));
        }
        instance->tracks = std::move(tracks);
    }
}

}  // namespace spindrift
