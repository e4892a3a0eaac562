#include "program/editor/emitters.hpp"

#include "program/editor/span.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace spindrift::samples {
namespace {

std::string freeName(const Effect& effect, const std::string& wanted) {
    const std::string stem = wanted.empty() ? "emitter" : wanted;
    std::string name = stem;
    for (int number = 2; findEmitter(effect, name); ++number) name = stem + " " + std::to_string(number);
    return name;
}

bool isChildOf(const Emitter& child, const std::string& parent) {
    return !parent.empty() && child.spawn.from && child.spawn.from->emitter == parent;
}

void listSubtree(const Effect& effect, std::size_t index, int depth, std::vector<TreeRow>& rows) {
    const auto isListed = [&](std::size_t emitter) {
        return std::any_of(rows.begin(), rows.end(), [&](const TreeRow& row) { return row.emitter == emitter; });
    };
    if (isListed(index)) return;
    const std::size_t row = rows.size();
    rows.push_back({index, depth});
    for (std::size_t child = 0; child < effect.emitters.size(); ++child) {
        if (parentOf(effect, child) == index) listSubtree(effect, child, depth + 1, rows);
    }
    rows[row].hasChildren = rows.size() > row + 1;
}

/// A new emitter has this many births a second, and a new sub-emitter this many for each parent.
constexpr double startingRate = 50;
constexpr std::uint32_t startingChildren = 8;

Emitter fadingEmitter(const std::string& name) {
    Emitter emitter{.name = name};
    emitter.look.opacity.overLife = {{0.5F, 1}, {1, 0}};
    return emitter;
}

}  // namespace

std::optional<std::size_t> parentOf(const Effect& effect, std::size_t index) {
    const std::optional<SpawnFrom>& from = effect.emitters[index].spawn.from;
    return from && !from->emitter.empty() ? findEmitter(effect, from->emitter) : std::nullopt;
}

bool descendsFrom(const Effect& effect, std::size_t index, std::size_t ancestor) {
    // The walk is bounded, because an invalid effect may have a cycle of parents.
    std::optional<std::size_t> at = index;
    for (std::size_t steps = 0; at && at != ancestor && steps < effect.emitters.size(); ++steps) {
        at = parentOf(effect, *at);
    }
    return at == ancestor;
}

std::vector<TreeRow> emitterTree(const Effect& effect) {
    std::vector<TreeRow> rows;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        if (!parentOf(effect, i)) listSubtree(effect, i, 0, rows);
    }
    // Any that are left are in a cycle.
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) listSubtree(effect, i, 0, rows);
    return rows;
}

std::vector<TreeRow> unfoldedRows(const Effect& effect, const std::set<std::string>& folded) {
    std::vector<TreeRow> rows;
    for (const TreeRow& row : emitterTree(effect)) {
        const bool isHidden =
            !rows.empty() && row.depth > rows.back().depth && folded.contains(displayName(effect, rows.back().emitter));
        if (!isHidden) rows.push_back(row);
    }
    return rows;
}

std::string displayName(const Effect& effect, std::size_t index) {
    const std::string& name = effect.emitters[index].name;
    return name.empty() ? "Emitter " + std::to_string(index + 1) : name;
}

float workingUnit(float viewHeight) {
    return static_cast<float>(roundStep(viewHeight / 12.0));
}

void addEmitter(Effect& effect, float unit) {
    Emitter emitter = fadingEmitter(freeName(effect, {}));
    emitter.spawn.rate = startingRate;
    emitter.birth.spread = 25;
    emitter.birth.speed = {1.5F * unit, 2.5F * unit};
    emitter.look.size = unit / 5;
    effect.emitters.push_back(std::move(emitter));
}

void addSubEmitter(Effect& effect, std::size_t parent, Trigger on, float unit) {
    const std::string& parentName = effect.emitters[parent].name;
    Emitter child = fadingEmitter(freeName(effect, parentName.empty() ? "child" : parentName + " child"));
    child.birth.spread = 180;
    child.birth.speed = on == Trigger::Life ? Range(0, unit / 5) : Range(unit / 2, unit);
    child.birth.lifetime = Range(0.5F);
    child.look.size = unit / 10;
    effect.emitters.push_back(std::move(child));
    setParent(effect, effect.emitters.size() - 1, parent);
    setTrigger(*effect.emitters.back().spawn.from, on);
}

void setParent(Effect& effect, std::size_t index, std::optional<std::size_t> parent) {
    Emitter& emitter = effect.emitters[index];
    if (parent && effect.emitters[*parent].name.empty()) effect.emitters[*parent].name = freeName(effect, {});
    if (parent && emitter.spawn.from) {
        emitter.spawn.from->emitter = effect.emitters[*parent].name;
        return;
    }
    if (!parent && !emitter.spawn.from) return;
    std::erase_if(emitter.bind, [](const Binding& binding) { return binding.key.starts_with("spawn."); });
    emitter.spawn = {.rate = parent ? 0 : startingRate};
    if (!parent) return;

    emitter.spawn.from = {.emitter = effect.emitters[*parent].name, .count = startingChildren};
    if (std::holds_alternative<Forever>(effect.emitters[*parent].birth.lifetime)) {
        setTrigger(*emitter.spawn.from, Trigger::Life);
    }
    // A sub-emitter's position is an offset from its parent.
    emitter.birth.position = glm::vec3(0);
    emitter.birth.follow.reset();
    std::erase_if(emitter.curves, [](const Modulation& curve) { return curve.key == Modulated::Rate; });
}

void setTrigger(SpawnFrom& from, Trigger on) {
    from.on = on;
    if (on == Trigger::Life) {
        if (from.rate == 0) from.rate = from.count;
        from.count = 0;
    } else {
        if (from.count == 0) from.count = static_cast<std::uint32_t>(std::ceil(from.rate));
        from.rate = 0;
    }
    if (on == Trigger::Death) from.attached = from.diesWithParent = false;
    const bool hasNormal = on == Trigger::Death || on == Trigger::Collision;
    if (from.align == Alignment::Normal && !hasNormal) from.align = Alignment::None;
}

std::size_t moveInOrder(Effect& effect, std::size_t index, bool later) {
    if (later ? index + 1 == effect.emitters.size() : index == 0) return index;
    const std::size_t other = later ? index + 1 : index - 1;
    std::swap(effect.emitters[index], effect.emitters[other]);
    return other;
}

void duplicateEmitter(Effect& effect, std::size_t index) {
    Emitter copy = effect.emitters[index];
    copy.name = freeName(effect, copy.name);
    effect.emitters.insert(effect.emitters.begin() + static_cast<std::ptrdiff_t>(index) + 1, std::move(copy));
}

void renameEmitter(Effect& effect, std::size_t index, const std::string& name) {
    const std::string before = std::exchange(effect.emitters[index].name, {});
    const std::string after = freeName(effect, name);
    bool isParent = false;
    for (Emitter& emitter : effect.emitters) {
        if (!isChildOf(emitter, before)) continue;
        emitter.spawn.from->emitter = after;
        isParent = true;
    }
    if (isParent || !name.empty()) effect.emitters[index].name = after;
}

void removeEmitter(Effect& effect, std::size_t index) {
    std::vector<Emitter>& emitters = effect.emitters;
    const std::string name = emitters[index].name;
    emitters.erase(emitters.begin() + static_cast<std::ptrdiff_t>(index));
    const auto isOrphan = [&](const Emitter& emitter) { return isChildOf(emitter, name); };
    for (;;) {
        const auto orphan = std::find_if(emitters.begin(), emitters.end(), isOrphan);
        if (orphan == emitters.end()) return;
        removeEmitter(effect, static_cast<std::size_t>(orphan - emitters.begin()));
    }
}

}  // namespace spindrift::samples
