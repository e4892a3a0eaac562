// Structs cross the C API in the size that the host was compiled with, which may be older or newer than ours.
#pragma once

#include "c/errors.hpp"

#include <algorithm>
#include <cstring>
#include <string>

namespace spindrift::c {

/// Returns false for a size that no version of the struct can have, as when it was not initialised.
template <class Struct>
bool isPlausibleSize(std::size_t size) {
    // No struct will grow this large, and most uninitialised sizes are larger.
    constexpr std::size_t largestSize = 4096;
    return size > 0 && size <= largestSize && size % alignof(Struct) == 0;
}

/// Writes `size` bytes: as much of ours as fits, then zeros.
template <class Struct>
void writeBytes(const Struct& ours, void* theirs, std::size_t size) {
    std::memset(theirs, 0, size);
    std::memcpy(theirs, &ours, std::min(size, sizeof ours));
}

/// Writes a struct that starts with its size. For an unusable argument it writes nothing and returns false.
template <class Struct>
bool writeSized(Struct ours, Struct* theirs, std::size_t size) {
    if (theirs == nullptr || !isPlausibleSize<Struct>(size)) return false;
    ours.structSize = static_cast<std::uint32_t>(size);
    writeBytes(ours, theirs, size);
    return true;
}

/// Copies the host's struct into ours. Fields that it lacks keep their defaults, and fields that we lack must be zero.
template <class Struct>
Result<Struct> readSized(const Struct* theirs, Struct defaults, const char* argument) {
    if (theirs == nullptr) return nullArgument(argument);
    const std::size_t size = theirs->structSize;
    if (!isPlausibleSize<Struct>(size)) {
        return Error{ErrorCode::InvalidValue, std::string(argument) + ".structSize",
                     "is not the size of this struct; start with its spindriftInit function"};
    }
    const std::size_t known = std::min(size, sizeof defaults);
    const auto* bytes = reinterpret_cast<const unsigned char*>(theirs);
    if (std::any_of(bytes + known, bytes + size, [](unsigned char byte) { return byte != 0; })) {
        return Error{ErrorCode::Unsupported, argument, "sets a field that this version of Spindrift does not have"};
    }
    std::memcpy(&defaults, theirs, known);
    return defaults;
}

}  // namespace spindrift::c
