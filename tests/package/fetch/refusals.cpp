// The JSON parser throws inside the library, and the host must see only a value.
#include <spindrift/cpu.hpp>
#include <spindrift/io.hpp>

int main() {
    const auto effect = spindrift::io::parseEffect("{\"emitters\": [");
    const bool refused = !effect && effect.errors().front().code == spindrift::ErrorCode::Syntax;
    return refused && !spindrift::cpu::createEngine({}) ? 0 : 1;
}
