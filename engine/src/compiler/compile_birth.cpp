#include "compiler/emitter_builder.hpp"

namespace spindrift {
namespace {

void compileFollow(EmitterBuilder& out, const Follow& follow) {
    const auto* circle = std::get_if<FollowCircle>(&follow);
    out.emitter.followsPointer = circle == nullptr;
    if (circle == nullptr) return;
    glsl::BirthSettings& birth = out.settings.birth;
    out.features.followsCircle = true;
    out.writer.write(birth.followRadius, circle->radius);
    out.writer.write(birth.followSpeed, circle->speed, Conversion::DegreesToTurns);
    out.writer.write(birth.followNormal, circle->normal, Conversion::Normalize);
    out.writer.write(out.scheduler.followSpeed, circle->speed);
    out.writer.write(out.scheduler.followPhase, circle->phase);
}

}  // namespace

void compileSpawn(EmitterBuilder& out, const Spawn& spawn) {
    ValueWriter& writer = out.writer;
    if (spawn.from) {
        out.features.isChild = true;
        out.features.trigger = static_cast<int>(spawn.from->on);
        out.features.inheritsColor = spawn.from->inheritColor;
        out.features.isTinted |= spawn.from->inheritColor;
        return writer.write(out.settings.birth.inheritParentVelocity, spawn.from->inheritVelocity);
    }

    const auto writeOptional = [&](auto& target, const auto& source) {
        if (source) writer.write(target.emplace(), *source);
    };
    Spawn& schedule = out.emitter.values.spawn;
    writer.write(schedule.rate, spawn.rate);
    writer.write(schedule.delay, spawn.delay);
    writer.write(schedule.perDistance, spawn.perDistance);
    writeOptional(schedule.duration, spawn.duration);
    writeOptional(schedule.period, spawn.period);
    schedule.bursts.resize(spawn.bursts.size());
    for (std::size_t i = 0; i < spawn.bursts.size(); ++i) {
        writer.write(schedule.bursts[i].time, spawn.bursts[i].time);
        writer.write(schedule.bursts[i].count, spawn.bursts[i].count);
        writeOptional(schedule.bursts[i].interval, spawn.bursts[i].interval);
        writeOptional(schedule.bursts[i].cycles, spawn.bursts[i].cycles);
    }
}

void compileBirth(EmitterBuilder& out, const Birth& birth) {
    ValueWriter& writer = out.writer;
    glsl::BirthSettings& settings = out.settings.birth;
    writer.write(settings.position, birth.position);
    if (birth.follow) compileFollow(out, *birth.follow);

    out.features.aimsOutward = birth.outward;
    out.features.aimsInFan = birth.fanNormal.has_value();
    if (birth.fanNormal) writer.write(settings.fanNormal, *birth.fanNormal, Conversion::Normalize);
    writer.write(settings.direction, birth.direction, Conversion::Normalize);
    writer.write(settings.spread, birth.spread, Conversion::DegreesToTurns);
    writer.write(settings.speed, birth.speed);
    writer.write(settings.velocityMin, birth.velocity.min);
    writer.write(settings.velocityMax, birth.velocity.max);
    writer.write(settings.inheritEmitterVelocity, birth.inheritVelocity);
    writer.write(settings.expansion, birth.expansion);

    out.features.isImmortal = std::holds_alternative<Forever>(birth.lifetime);
    out.features.diesAtApex = std::holds_alternative<Apex>(birth.lifetime);
    if (const auto* range = std::get_if<Range>(&birth.lifetime)) writer.write(settings.lifetime, *range);
    if (birth.maxLifetime) writer.write(out.scheduler.maxLifetime, *birth.maxLifetime);
}

}  // namespace spindrift
