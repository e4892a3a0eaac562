#pragma once

#include "effect/schema.hpp"

#include <spindrift/effect.hpp>

namespace spindrift {

/// Reports each binding of an emitter that names no number which an instance may change.
void checkBindings(const Emitter& emitter, Report& report);

/// A single number, vector or colour within an emitter.
struct Leaf {
    const schema::Type* type;
    const void* address;
    schema::Domain domain;
};

/// Two leaves of which the first must not exceed the second, in any component.
struct OrderedPair {
    Leaf lower;
    Leaf upper;
    std::string_view lowerKey;
    std::string_view upperKey;
};

/// Lists what one of a valid emitter's bindings changes. A key that names a range, for one, changes both of its ends.
std::vector<Leaf> leavesOf(const Emitter& emitter, const Binding& binding);

/// If a binding names one of an ordered pair by itself, this gives the pair.
std::optional<OrderedPair> orderedPairOf(const Emitter& emitter, const Binding& binding);

}  // namespace spindrift
