#include "compose/values.hpp"
#include "effect/reach.hpp"

namespace spindrift {

void addBirth(Recipe& recipe, const Birth& birth) {
    glsl::Features& features = recipe.features;
    glsl::BirthSettings& out = recipe.settings.birth;

    out.position = birth.position;
    if (const FollowCircle* circle = circleOf(birth)) {
        features.followsCircle = true;
        out.followRadius = circle->radius;
        out.followSpeed = circle->speed * turnsPerDegree;
        out.followNormal = unit(circle->normal);
    }
    addShape(recipe, birth.shape);

    features.aimsOutward = birth.outward;
    features.aimsInFan = birth.fanNormal.has_value();
    if (birth.fanNormal) out.fanNormal = unit(*birth.fanNormal);
    out.direction = unit(birth.direction);
    out.spread = birth.spread * turnsPerDegree;
    out.speed = pack(birth.speed);
    out.velocityMin = birth.velocity.min;
    out.velocityMax = birth.velocity.max;
    out.inheritEmitterVelocity = birth.inheritVelocity;
    out.expansion = birth.expansion;

    features.isImmortal = std::holds_alternative<Forever>(birth.lifetime);
    features.diesAtApex = std::holds_alternative<Apex>(birth.lifetime);
    if (const auto* range = std::get_if<Range>(&birth.lifetime)) out.lifetime = pack(*range);
}

}  // namespace spindrift
