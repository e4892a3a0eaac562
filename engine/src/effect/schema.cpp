#include "effect/schema.hpp"

#include "effect/tables/effect.hpp"

namespace spindrift::schema {

const Type& emitterType() {
    return typeOf<Emitter>;
}

const Type& effectType() {
    return typeOf<Effect>;
}

}  // namespace spindrift::schema
