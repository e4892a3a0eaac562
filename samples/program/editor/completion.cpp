#include "program/editor/completion.hpp"

#include "program/editor/emitters.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

namespace spindrift::samples {
namespace {

template <class Value>
void fillIfZero(Value& value, const Value& wanted) {
    if (value == Value(0)) value = wanted;
}

void sizeShape(Shape& shape, float unit) {
    std::visit(
        [unit]<class Kind>(Kind& chosen) {
            if constexpr (requires { chosen.radius; }) fillIfZero(chosen.radius, unit);
            if constexpr (std::is_same_v<Kind, ConeShape>) fillIfZero(chosen.height, 2 * unit);
            if constexpr (std::is_same_v<Kind, TorusShape>) fillIfZero(chosen.tube, unit / 4);
            if constexpr (std::is_same_v<Kind, BoxShape>) fillIfZero(chosen.size, glm::vec3(2 * unit));
            if constexpr (std::is_same_v<Kind, RectangleShape>) {
                if (chosen.stageShare == glm::vec2(0)) fillIfZero(chosen.size, glm::vec2(2 * unit));
            }
            if constexpr (std::is_same_v<Kind, LineShape>) {
                if (chosen.from == chosen.to) chosen = {{-unit, 0, 0}, {unit, 0, 0}};
            }
            if constexpr (std::is_same_v<Kind, PathShape>) {
                const bool hasLength = std::adjacent_find(chosen.points.begin(), chosen.points.end(),
                                                          std::not_equal_to<>()) != chosen.points.end();
                if (!hasLength) chosen.points = {{-unit, 0, 0}, {0, unit, 0}, {unit, 0, 0}};
            }
        },
        shape);
}

/// A rim stays a rim when its radius changes, and a hole never outgrows the shape.
void keepInnerRadius(const Shape& before, Shape& after) {
    std::visit(
        [&]<class Kind>(Kind& now) {
            if constexpr (requires { now.innerRadius; }) {
                const Kind& old = std::get<Kind>(before);
                const bool wasRim = old.radius > 0 && old.innerRadius == old.radius;
                if (wasRim && now.innerRadius == old.innerRadius) now.innerRadius = now.radius;
                now.innerRadius = std::min(now.innerRadius, now.radius);
            }
        },
        after);
}

/// Returns whether the item at this index is new, or has just been given another type.
template <class Item>
bool isNewItem(const std::vector<Item>& before, const std::vector<Item>& after, std::size_t index) {
    return index >= before.size() || (before.size() == after.size() && before[index].index() != after[index].index());
}

void completeSpawn(const Spawn& before, Spawn& after) {
    constexpr std::uint32_t startingBurst = 10;
    if (after.bursts.size() > before.bursts.size()) fillIfZero(after.bursts.back().count, startingBurst);
    for (std::size_t i = 0; i < std::min(before.bursts.size(), after.bursts.size()); ++i) {
        if (before.bursts[i].interval && !after.bursts[i].interval) after.bursts[i].cycles.reset();
    }
    if (before.from && after.from && before.from->on != after.from->on) setTrigger(*after.from, after.from->on);
}

void completeBirth(const Birth& before, Birth& after, float unit) {
    if (before.shape.index() != after.shape.index()) {
        sizeShape(after.shape, unit);
    } else if (before.shape != after.shape) {
        keepInnerRadius(before.shape, after.shape);
    }
    if (before.lifetime.index() != after.lifetime.index()) {
        if (Range* const life = std::get_if<Range>(&after.lifetime)) fillIfZero(*life, Range(1));
    }
    const bool followsAnew = after.follow && (!before.follow || before.follow->index() != after.follow->index());
    if (FollowCircle* const circle = followsAnew ? std::get_if<FollowCircle>(&*after.follow) : nullptr) {
        fillIfZero(circle->radius, unit);
        fillIfZero(circle->speed, 180.0F);
    }
}

void completeMotion(const Motion& before, Motion& after, float unit) {
    for (std::size_t i = 0; i < after.forces.size(); ++i) {
        if (!isNewItem(before.forces, after.forces, i)) continue;
        std::visit([unit](auto& force) { fillIfZero(force.strength, decltype(force.strength)(5 * unit)); },
                   after.forces[i]);
    }
    if (after.orbit && !before.orbit) fillIfZero(after.orbit->speed, Value(90));
    if (after.wrap && !before.wrap) fillIfZero(after.wrap->size, glm::vec3(10 * unit));
    if (after.guide && !before.guide && after.guide->path.empty() && !after.guide->target) {
        after.guide->target = glm::vec3(0, 3 * unit, 0);
    }
}

void completeLook(const Look& before, Look& after) {
    if (before.sprite.index() == after.sprite.index()) return;
    GradientSprite* const gradient = std::get_if<GradientSprite>(&after.sprite);
    const Gradient blank{{0, Color(1)}, {1, Color(1)}};
    if (gradient != nullptr && (gradient->stops.empty() || gradient->stops == blank)) {
        gradient->stops = {{0, Color(1)}, {1, {1, 1, 1, 0}}};
    }
}

/// A curve needs stops of the kind that its key takes, and one that acts at birth can only follow the time.
void completeCurve(Modulation& curve) {
    if (curve.key == Modulated::Tint) {
        if (curve.colors.empty()) curve.colors = {{0, Color(1)}, {1, Color(1)}};
        curve.stops.clear();
    } else {
        if (curve.stops.empty()) curve.stops = {{0, 1}, {1, 1}};
        curve.colors.clear();
    }
    if (curve.key <= Modulated::BirthSpread) curve.over = Driver::Time;
    if (curve.key != Modulated::Forces) curve.force.reset();
}

}  // namespace

void completeEdit(const Emitter& before, Emitter& after, float unit) {
    completeSpawn(before.spawn, after.spawn);
    completeBirth(before.birth, after.birth, unit);
    completeMotion(before.motion, after.motion, unit);
    completeLook(before.look, after.look);
    for (std::size_t i = 0; i < after.curves.size() && after.curves.size() >= before.curves.size(); ++i) {
        if (i >= before.curves.size() || before.curves[i].key != after.curves[i].key) completeCurve(after.curves[i]);
    }
}

}  // namespace spindrift::samples
