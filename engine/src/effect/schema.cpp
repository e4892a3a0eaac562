#include "effect/schema.hpp"

#include "effect/tables/effect.hpp"

namespace spindrift::schema {

const Type& emitterType() {
    return typeOf<Emitter>;
}

const Type& shapeType() {
    return typeOf<Shape>;
}

const Type& forceType() {
    return typeOf<Force>;
}

const Type& colliderType() {
    return typeOf<Collider>;
}

const Type& effectType() {
    return typeOf<Effect>;
}

}  // namespace spindrift::schema
