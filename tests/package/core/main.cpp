#include <spindrift/effect.hpp>

int main() {
    const spindrift::Effect sparks{.emitters = {{.spawn = {.rate = 10}}}};
    return spindrift::validate(sparks) && !spindrift::validate({}) ? 0 : 1;
}
