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

void compileDelay(EmitterBuilder& out, const Delay& delay) {
    glsl::BirthSettings& birth = out.settings.birth;
    out.features.waits = true;
    out.features.waitsUnseen = !delay.visible;
    out.writer.write(birth.waitTime, delay.time);
    out.writer.write(birth.waitAlong, delay.along);
    out.writer.write(birth.waitOutward, delay.outward);
}

void compileParentage(EmitterBuilder& out, const SpawnFrom& from) {
    static_assert(static_cast<int>(Alignment::Velocity) == glsl::alignVelocity);
    glsl::Features& features = out.features;
    features.isChild = true;
    features.trigger = static_cast<int>(from.on);
    features.inheritsColor = from.inheritColor;
    features.isTinted |= from.inheritColor;
    features.inheritsSize = from.inheritSize;
    features.inheritsRotation = from.inheritRotation;
    features.mayRoll |= from.inheritRotation;
    features.isAttached = from.attached;
    features.diesWithParent = from.diesWithParent;
    out.emitter.mayDieEarly |= from.diesWithParent;
    features.alignment = static_cast<int>(from.align);
    features.isByChance = from.chance < 1 || out.binds("spawn.from.chance");
    out.writer.write(out.settings.birth.chance, from.chance);
    out.writer.write(out.settings.birth.inheritParentVelocity, from.inheritVelocity);
}

}  // namespace

void compileSpawn(EmitterBuilder& out, const Spawn& spawn) {
    ValueWriter& writer = out.writer;
    if (spawn.from) return compileParentage(out, *spawn.from);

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
        writer.write(schedule.bursts[i].extra, spawn.bursts[i].extra);
        writeOptional(schedule.bursts[i].interval, spawn.bursts[i].interval);
        writeOptional(schedule.bursts[i].cycles, spawn.bursts[i].cycles);
    }
}

void compileBirth(EmitterBuilder& out, const Birth& birth) {
    ValueWriter& writer = out.writer;
    glsl::BirthSettings& settings = out.settings.birth;
    writer.write(settings.position, birth.position);
    if (birth.follow) compileFollow(out, *birth.follow);
    if (birth.delay) compileDelay(out, *birth.delay);
    out.features.takesPlacesInTurn = birth.places.has_value();
    if (birth.places) writer.write(settings.places, *birth.places);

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
