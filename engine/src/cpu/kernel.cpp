#include "cpu/kernel.hpp"

#include "compiler/attributes.hpp"
#include "compiler/modules.hpp"

namespace spindrift::glsl {
namespace {

struct NoFeatures {
#define SPINDRIFT_CONSTANT(Type, name, ...) [[maybe_unused]] static constexpr Type name{};
    SPINDRIFT_FEATURES(SPINDRIFT_CONSTANT)
#undef SPINDRIFT_CONSTANT
};

/// These are the features of particles that are already born and only fall, as most do. As in a specialised shader,
/// constants let the compiler drop the rest of the kernel.
template <int Layout, bool Coast>
struct BallisticSurvivors : NoFeatures {
    static constexpr bool survivorsOnly = true;
    static constexpr bool survivorsCoast = Coast;
    static constexpr bool isImmortal = true;  // For survivors, this only means that some may be.
    static constexpr int recordLayout = Layout;
    static constexpr int recordTexels = texelsOfLayout(Layout);
    /// Any record with traits has its key among them, whether or not it is a child's.
    static constexpr bool isChild = (Layout & bitOf(AttributeGroup::Traits)) != 0;

    explicit BallisticSurvivors(const Features& /*features*/) {}
};

/// Small bulk data is in the table, where an instance may have a copy of its own.
const Texel* bulkDataOf(const cpu::KernelInput& input, const WorkItem& row) {
    if (input.pass.emitterResources->dataInBuffer) return input.pass.emitter->bulkData.data();
    return input.emitterTable + load<Settings>(input.emitterTable + row.block).dataStart;
}

/// The shader's globals are this struct's members, and its functions are the struct's own.
template <class Constants>
struct Kernel : Constants, Modules {
#define SPINDRIFT_USING(Type, name, ...) using Constants::name;
    SPINDRIFT_FEATURES(SPINDRIFT_USING)
#undef SPINDRIFT_USING

    static constexpr uint texelsOfModuleHeader = texelsOf<ModuleHeader>;
    static constexpr uint texelsOfModulationSettings = texelsOf<ModulationSettings>;
    static constexpr uint texelsOfSource = texelsOf<Source>;
    static constexpr uint texelsOfColliderMotion = texelsOf<ColliderMotion>;
    static constexpr uint texelsOfDisplacingRun = texelsOf<DisplacingRun>;

    Settings settings;
    WorkItem item;
    StepFrame frame;
    const Texel* frameTable;
    const Texel* records;
    const Texel* parents;

    Kernel(const Features& features, const cpu::KernelInput& input, const WorkItem& row)
        : Constants(features),
          Modules(input.emitterTable + row.block + texelsOf<Settings>, bulkDataOf(input, row)),
          settings(load<Settings>(input.emitterTable + row.block)),
          item(row),
          frame(input.pass.node->isRibbon && row.trailsInWorld == 0 ? StepFrame{}
                                                                    : load<StepFrame>(input.frameTable + row.frame)),
          frameTable(input.frameTable),
          records(input.pass.source->host.get()),
          parents(input.pass.parents != nullptr ? input.pass.parents->host.get() : nullptr) {}

    uvec4 fetchExtra(uint index) const {
        return extras[index];
    }
    uvec4 fetchRecord(uint index) const {
        return records[index];
    }
    static Particle deadParticle() {
        return {};
    }
    Particle loadParticle(uint texel) const {
        return readRecord(records + texel, recordLayout);
    }
    Particle loadParent(uint texel) const {
        return readRecord(parents + texel, parentLayout);
    }
    ModuleHeader loadModuleHeader(uint texel) const {
        return load<ModuleHeader>(extras + texel);
    }
    BurstFrame loadBurstFrame(uint texel) const {
        return load<BurstFrame>(frameTable + texel);
    }
    ForceClock loadForceClock(uint texel) const {
        return load<ForceClock>(frameTable + texel);
    }
    ColliderMotion loadColliderMotion(uint texel) const {
        return load<ColliderMotion>(frameTable + texel);
    }
    DisplacingRun loadDisplacingRun(uint texel) const {
        return load<DisplacingRun>(frameTable + texel);
    }
    GuideSettings loadGuideSettings(uint texel) const {
        return load<GuideSettings>(extras + texel);
    }
    ModulationSettings loadModulationSettings(uint texel) const {
        return load<ModulationSettings>(extras + texel);
    }
    Source loadSource(uint texel) const {
        return load<Source>(extras + texel);
    }

    ShapeSample sampleShape(int /*index*/, const ModuleHeader& header, const ShapeProbe& probe) {
        return visitShape(header, [&](const auto& shape) { return this->sampleOf(shape, probe); });
    }
    vec3 forceAt(int /*index*/, const ModuleHeader& header, const Probe& probe) {
        return visitForce(header, [&](const auto& force) { return this->accelerationOf(force, probe); });
    }
    Contact colliderAt(int /*index*/, const ModuleHeader& header, const Probe& probe) {
        return visitCollider(header, [&](const auto& collider) { return this->contactOf(collider, probe); });
    }

    // CPU mode refuses an effect with hooks.
    static Particle afterBirthHook(const Particle& p, float /*timeLeft*/) {
        return p;
    }
    static Particle afterUpdateHook(const Particle& p, uint /*ticks*/, float /*timeLeft*/) {
        return p;
    }

    // clang-format off
#include "common/curve.glsl"
#include "common/age.glsl"
#include "common/modulation.glsl"
#include "common/appearance.glsl"
#include "common/orbit_speed.glsl"
#include "simulate/kernel/kernel.glsl"
    // clang-format on
};

// Inlining the whole kernel keeps a particle in registers, and lifts the tests of features out of the loop.
template <class Constants>
[[gnu::flatten]] void stepParticles(const cpu::KernelInput& input, const WorkItem& item, uint begin, uint end,
                                    Texel* out) {
    Kernel<Constants> kernel(input.pass.emitter->features, input, item);
    for (uint i = begin; i < end; ++i, out += kernel.recordTexels) {
        writeRecord(out, kernel.recordLayout, kernel.stepParticle(item.offset + i));
    }
}

template <int Layout>
auto ballisticStep(const Features& features) {
    return features.survivorsCoast ? stepParticles<BallisticSurvivors<Layout, true>>
                                   : stepParticles<BallisticSurvivors<Layout, false>>;
}

[[gnu::flatten]] void stepRibbons(const cpu::KernelInput& input, const WorkItem& item, uint begin, uint end,
                                  Texel* out) {
    Features features;
    features.recordTexels = static_cast<int>(input.pass.node->recordTexels);
    features.parentLayout = input.pass.emitter->features.recordLayout;
    features.parentTexels = input.pass.emitter->features.recordTexels;
    Kernel<Features> kernel(features, input, item);
    for (uint i = begin; i < end; ++i)
        out = std::copy_n(kernel.stepRibbon(item.offset + i).slots, features.recordTexels, out);
}

}  // namespace
}  // namespace spindrift::glsl

namespace spindrift::cpu {

void runKernel(const KernelInput& input, const glsl::WorkItem& item, std::uint32_t begin, std::uint32_t end,
               glsl::Texel* out) {
    using namespace glsl;
    if (input.pass.node->isRibbon) return stepRibbons(input, item, begin, end, out);

    constexpr int plain = layoutFor({});
    constexpr int withTraits = plain | bitOf(AttributeGroup::Traits);
    const Features& features = input.pass.emitter->features;
    if (!features.accelerationVaries && !features.hasMorph && !features.wraps && features.facing != facingVelocity &&
        (features.recordLayout | withTraits) == withTraits) {
        const std::uint32_t settled = std::clamp(input.pass.settledItems(item), begin, end);
        const auto step =
            features.recordLayout == plain ? ballisticStep<plain>(features) : ballisticStep<withTraits>(features);
        if (begin < settled) step(input, item, begin, settled, out);
        out += std::size_t{settled - begin} * features.recordTexels;
        begin = settled;
    }
    if (begin < end) stepParticles<Features>(input, item, begin, end, out);
}

}  // namespace spindrift::cpu
