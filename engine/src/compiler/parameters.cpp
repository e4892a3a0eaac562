#include "compiler/parameters.hpp"

#include "compiler/modules.hpp"
#include "effect/binding.hpp"
#include "effect/text.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace spindrift {
namespace {

using Given = std::span<const std::optional<GivenValue>>;

/// Gives the number of parameters if there is none of this name.
std::size_t findParameter(const CompiledEffect& effect, std::string_view name) {
    const auto hasName = [name](const Parameter& parameter) { return parameter.name == name; };
    return std::find_if(effect.parameters.begin(), effect.parameters.end(), hasName) - effect.parameters.begin();
}

BoundValue boundValueOf(const Leaf& leaf, std::size_t emitter, const ValueWriter& writer) {
    BoundValue bound{.emitter = emitter, .domain = leaf.domain, .destinations = writer.destinationsOf(leaf.address)};
    if (leaf.type->kind == schema::Kind::Double) bound.type = NumberType::Double;
    if (leaf.type->kind == schema::Kind::Count) bound.type = NumberType::Count;
    bound.components = std::max(static_cast<int>(leaf.type->components), 1);
    bound.meaning = writer.meaningOf(leaf.address);
    bound.written = readValue(leaf.address, bound.type, bound.components);
    return bound;
}

/// Gives a parameter's components in the terms of the value that it is bound to.
glm::dvec4 operandsOf(const GivenValue& given, Meaning meaning, BindMode mode) {
    const auto& [value, world] = given;
    if (meaning == Meaning::Plain || mode == BindMode::Multiply || value.length == 1) return value.components;
    const bool isPlace = meaning == Meaning::WorldPoint && mode == BindMode::Set;
    return {glm::dvec3(world.toEngine(glm::vec3(value.components))) - (isPlace ? world.offset : glm::dvec3(0)), 0};
}

/// Applies one binding to a value. Each result is rounded as the description would hold it.
void combine(glm::dvec4& value, const BoundValue& bound, BindMode mode, const GivenValue& given, Report& report) {
    const int length = given.value.length;
    if (bound.components == 1 && length > 1) return report.fail("takes a number, not a vector");
    const glm::dvec4 operands = operandsOf(given, bound.meaning, mode);
    for (int i = 0; i < (length > 1 ? std::min(bound.components, length) : bound.components); ++i) {
        const double operand = operands[i];
        value[i] = mode == BindMode::Set ? operand : mode == BindMode::Add ? value[i] + operand : value[i] * operand;
        if (!checkNumber(value[i], bound.domain, report)) return;
        if (bound.type == NumberType::Float) value[i] = static_cast<float>(value[i]);
        if (bound.type == NumberType::Count) value[i] = std::round(value[i]);
    }
    if (bound.domain.nonZero && value == glm::dvec4(0)) report.fail("is zero");
}

Result<glm::dvec4> evaluate(const CompiledEffect& effect, const BoundValue& bound, Given given) {
    glm::dvec4 value = bound.written;
    for (const auto& [parameter, mode, key] : bound.operations) {
        if (!given[parameter]) continue;
        Report report;
        combine(value, bound, mode, *given[parameter], report);
        if (report.errors().empty()) continue;
        const Error& error = report.errors().front();
        return Error{error.code, "emitters[" + std::to_string(bound.emitter) + "]." + key,
                     "with the parameter " + quote(effect.parameters[parameter].name) + ", " + error.message};
    }
    return value;
}

bool isOnGpu(const Destination& destination) {
    return destination.section == Destination::Section::Settings || destination.section == Destination::Section::Extras;
}

}  // namespace

void resolveBindings(CompiledEffect& effect, std::size_t index, const Emitter& emitter, const ValueWriter& writer) {
    CompiledEmitter& compiled = effect.emitters[index];
    if (emitter.bind.empty() && !compiled.animatedShape) return;
    std::map<const void*, std::size_t> boundAt;
    const auto indexOf = [&](const Leaf& leaf) {
        const auto [found, isNew] = boundAt.emplace(leaf.address, effect.boundValues.size());
        if (isNew) effect.boundValues.push_back(boundValueOf(leaf, index, writer));
        return found->second;
    };
    bool changesBlock = compiled.animatedShape.has_value();
    for (const Binding& binding : emitter.bind) {
        const std::size_t parameter = findParameter(effect, binding.parameter);
        if (parameter == effect.parameters.size()) effect.parameters.push_back({binding.parameter});
        for (const Leaf& leaf : leavesOf(emitter, binding)) {
            const std::size_t value = indexOf(leaf);
            BoundValue& bound = effect.boundValues[value];
            bound.operations.push_back({parameter, binding.mode, binding.key});
            effect.parameters[parameter].boundValues.push_back(value);
            changesBlock |= std::any_of(bound.destinations.begin(), bound.destinations.end(), isOnGpu);
        }
        if (const std::optional<OrderedPair> pair = orderedPairOf(emitter, binding)) {
            effect.parameters[parameter].orders.push_back(
                {indexOf(pair->lower), indexOf(pair->upper), binding.key,
                 std::string(pair->lowerKey).append(" is more than ").append(pair->upperKey)});
        }
    }

    compiled.overrideIndex = std::count_if(effect.emitters.begin(), effect.emitters.end(),
                                           [](const CompiledEmitter& each) { return each.overrideIndex.has_value(); });
    if (!changesBlock) return;
    compiled.overrideOffset = effect.overrideTexels;
    effect.overrideTexels += static_cast<std::uint32_t>(compiled.values.blockTexels());
    if (compiled.animatedShape) effect.overrideTexels += static_cast<std::uint32_t>(compiled.bulkData.size());
}

ParameterOverrides::ParameterOverrides(const CompiledEffect& effect) : given_(effect.parameters.size()) {
    for (const CompiledEmitter& emitter : effect.emitters) {
        if (emitter.overrideIndex) values_.push_back(emitter.values);
    }
}

Status ParameterOverrides::set(const CompiledEffect& effect, std::string_view name,
                               const std::optional<ParameterValue>& value, const HostWorld& world) {
    const std::size_t index = findParameter(effect, name);
    if (index == given_.size()) return Error{ErrorCode::UnknownKey, "", "nothing is bound to " + quote(name)};
    const std::optional<GivenValue> given = value ? std::optional(GivenValue{*value, world}) : std::nullopt;
    if (given_[index] == given) return {};
    const std::optional<GivenValue> old = std::exchange(given_[index], given);
    if (Status fits = check(effect, effect.parameters[index]); !fits) {
        given_[index] = old;
        return fits;
    }
    apply(effect, effect.parameters[index]);
    return {};
}

Status ParameterOverrides::setShapeVertices(const CompiledEffect& effect, std::size_t index,
                                            std::span<const glm::vec3> positions) {
    const auto refuse = [index](std::string message) {
        return Error{ErrorCode::InvalidValue, "emitters[" + std::to_string(index) + "].birth.shape",
                     std::move(message)};
    };
    if (index >= effect.emitters.size() || !effect.emitters[index].animatedShape)
        return refuse("is not an animated mesh");
    const CompiledEmitter& emitter = effect.emitters[index];
    const auto& [vertices, scale, shift, vertexAtTexel] = *emitter.animatedShape;
    if (positions.size() != vertices) {
        return refuse("has " + std::to_string(vertices) + " vertices, not " + std::to_string(positions.size()));
    }
    Bounds box{positions.front(), positions.front()};
    for (const glm::vec3& position : positions) {
        if (!(glm::length(position) <= limits::magnitude))
            return refuse("was given a vertex that is not finite, or too far out");
        box = {glm::min(box.min, position), glm::max(box.max, position)};
    }

    EmitterValues& values = values_[*emitter.overrideIndex];
    movedShapes_[index].assign(positions.begin(), positions.end());
    if (values.bulkData.empty()) values.bulkData = emitter.bulkData;
    for (const auto& [vertex, texel] : vertexAtTexel) {
        values.bulkData[texel] = {glm::floatBitsToUint(scale * positions[vertex] + shift), values.bulkData[texel].w};
    }
    const std::uint32_t fields = emitter.modules.shapes.front().fields;
    auto source = values.part<glsl::Modules::Source>(fields);
    source.least = scale * box.min + shift;
    source.greatest = scale * box.max + shift;
    std::memcpy(static_cast<void*>(&values.extras[fields]), &source, sizeof source);
    ++revision_;
    return {};
}

std::optional<ParameterValue> ParameterOverrides::get(const CompiledEffect& effect, std::string_view name) const {
    const std::size_t index = findParameter(effect, name);
    if (index == given_.size() || !given_[index]) return {};
    return given_[index]->value;
}

ParameterOverrides ParameterOverrides::carriedOver(const CompiledEffect& effect, const CompiledEffect& edited) const {
    ParameterOverrides carried(edited);
    carried.revision_ = revision_ + 1;
    for (const auto& [index, positions] : movedShapes_)
        static_cast<void>(carried.setShapeVertices(edited, index, positions));
    for (std::size_t i = 0; i < given_.size(); ++i) {
        const std::size_t index = findParameter(edited, effect.parameters[i].name);
        if (index < carried.given_.size()) carried.given_[index] = given_[i];
    }
    // Two parameters of one value may fit only together, so all are tried at once before each is tried in turn.
    const auto fits = [&](const Parameter& parameter) { return static_cast<bool>(carried.check(edited, parameter)); };
    if (std::all_of(edited.parameters.begin(), edited.parameters.end(), fits)) {
        for (const Parameter& parameter : edited.parameters) carried.apply(edited, parameter);
        return carried;
    }
    const auto wanted = std::exchange(carried.given_, decltype(given_)(edited.parameters.size()));
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        if (!wanted[i]) continue;
        static_cast<void>(carried.set(edited, edited.parameters[i].name, wanted[i]->value, wanted[i]->world));
    }
    return carried;
}

bool ParameterOverrides::anyIsSet() const {
    return !movedShapes_.empty() ||
           std::any_of(given_.begin(), given_.end(), [](const auto& value) { return value.has_value(); });
}

Status ParameterOverrides::check(const CompiledEffect& effect, const Parameter& parameter) const {
    for (const std::size_t index : parameter.boundValues) {
        if (const auto value = evaluate(effect, effect.boundValues[index], given_); !value) return value.errors();
    }
    for (const BoundOrder& order : parameter.orders) {
        const BoundValue& lower = effect.boundValues[order.lower];
        const BoundValue& upper = effect.boundValues[order.upper];
        const Result<glm::dvec4> least = evaluate(effect, lower, given_);
        const Result<glm::dvec4> greatest = evaluate(effect, upper, given_);
        if (!least || !greatest || glm::all(glm::lessThanEqual(*least, *greatest))) continue;
        return Error{ErrorCode::InvalidValue, "emitters[" + std::to_string(lower.emitter) + "]." + order.key,
                     "with the parameter " + quote(parameter.name) + ", " + order.complaint};
    }
    return {};
}

void ParameterOverrides::apply(const CompiledEffect& effect, const Parameter& parameter) {
    for (const std::size_t index : parameter.boundValues) {
        const BoundValue& bound = effect.boundValues[index];
        const glm::dvec4 value = *evaluate(effect, bound, given_);
        EmitterValues& values = values_[*effect.emitters[bound.emitter].overrideIndex];
        for (const Destination& destination : bound.destinations) store(values, destination, value);
    }
    ++revision_;
}

}  // namespace spindrift
