#include "effect/schema.hpp"

#include "effect/tables/effect.hpp"

namespace spindrift::schema {

const Type& effectType() {
    return typeOf<Effect>;
}

}  // namespace spindrift::schema
