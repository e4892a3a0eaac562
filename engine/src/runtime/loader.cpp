#include "runtime/loader.hpp"

#include "effect/outline.hpp"
#include "runtime/gpu_simulation.hpp"

namespace spindrift {
namespace {

/// A name rather than an index where there is one, so that adding an emitter leaves the others' particles as they were.
std::uint32_t saltFor(const Emitter& emitter, std::size_t index) {
    glsl::Maths maths;
    std::uint32_t salt = maths.hash(emitter.name.empty() ? static_cast<std::uint32_t>(index) : ~0U);
    for (const char letter : emitter.name) salt = maths.hash(salt ^ static_cast<unsigned char>(letter));
    return salt;
}

/// What only a GPU can run.
Errors refusalsOfCpuMode(const Effect& effect) {
    Errors errors;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        const auto refuse = [&](bool present, const std::string& key, const std::string& what) {
            if (present)
                errors.push_back({ErrorCode::Unsupported, "emitters[" + std::to_string(i) + "]." + key,
                                  "CPU mode cannot run " + what + "; use GPU mode"});
        };
        const Emitter& emitter = effect.emitters[i];
        refuse(emitter.hooks.birth.has_value(), "hooks.birth", "a GLSL hook");
        refuse(emitter.hooks.update.has_value(), "hooks.update", "a GLSL hook");
        refuse(emitter.hooks.shade.has_value(), "hooks.shade", "a GLSL hook");
        for (std::size_t c = 0; c < emitter.motion.colliders.size(); ++c) {
            refuse(std::holds_alternative<DepthCollider>(emitter.motion.colliders[c]),
                   "motion.colliders[" + std::to_string(c) + "]", "a depth collider");
        }
    }
    return errors;
}

bool continues(LoadedEffect& old, const Family& before, LoadedEffect& edited, const Family& after) {
    return std::equal(before.members.begin(), before.members.end(), after.members.begin(), after.members.end(),
                      [&](const Kin& was, const Kin& is) {
                          const Pool& a = old.poolOf(was);
                          const Pool& b = edited.poolOf(is);
                          return a.simulation && a.salt == b.salt && was.parent == is.parent &&
                                 a.material.recipe.sharesLayoutWith(b.material.recipe);
                      });
}

/// Takes the records of the old family that this one continues, and gives its index.
std::optional<std::size_t> inherit(LoadedEffect& old, LoadedEffect& edited, const Family& family) {
    for (std::size_t i = 0; i < old.families.size(); ++i) {
        const Family& before = old.families[i];
        if (!continues(old, before, edited, family)) continue;
        for (std::size_t m = 0; m < family.members.size(); ++m) {
            edited.poolOf(family.members[m]).simulation = std::move(old.poolOf(before.members[m]).simulation);
        }
        return i;
    }
    return {};
}

}  // namespace

Result<LoadedEffect> loadEffect(Device& device, const HostSimulator& simulator, const Effect& effect) {
    if (Status valid = validate(effect); !valid) return valid.errors();
    if (Errors refused = simulator ? refusalsOfCpuMode(effect) : Errors(); !refused.empty()) return refused;
    gl::Context& gl = *device.gl;
    LoadedEffect loaded{effect, outlineOf(effect), familiesOf(effect)};
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        const Emitter& emitter = effect.emitters[i];
        const auto makePool = [&](Recipe recipe) -> Result<Pool> {
            Result<Material> material =
                Material::create(gl, device.programs, std::move(recipe), emitter.look, !simulator);
            if (!material) return blame(i, material);
            return Pool{std::move(*material),
                        simulator ? simulator(gl) : std::make_unique<GpuSimulation>(gl, device.feedback),
                        saltFor(emitter, i)};
        };
        Result<Pool> pool = makePool(recipeFor(effect, i));
        if (!pool) return pool.errors();
        loaded.pools.push_back(std::move(*pool));
        loaded.ribbons.emplace_back();
        if (!emitter.look.ribbon) continue;
        Result<Pool> ribbons = makePool(ribbonRecipeFor(loaded.pools.back().material.recipe, *emitter.look.ribbon));
        if (!ribbons) return ribbons.errors();
        loaded.ribbons.back() = std::move(*ribbons);
    }

    for (std::size_t f = 0; f < loaded.families.size(); ++f) {
        const std::vector<Kin>& members = loaded.families[f].members;
        for (std::size_t m = 0; m < members.size(); ++m) {
            loaded.poolOf(members[m]).family = f;
            loaded.poolOf(members[m]).member = m;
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
        instance->retune(edited.effect);
    }
}

}  // namespace spindrift
