#include "program/commands.hpp"

#include <spindrift/io.hpp>

#include <iostream>

namespace spindrift::samples {

Status printSchema(bool markdown) {
    std::cout << (markdown ? io::referencePage() : io::jsonSchema());
    return {};
}

}  // namespace spindrift::samples
