#pragma once

#include "files/json_syntax.hpp"

#include <string>

namespace spindrift::samples {

/// Carries the difference between two documents that a program wrote, `before` and `after`, into a person's text that
/// means the same as `before`. This is a three-way merge: what has not changed stays byte for byte.
///
/// The person may have written keys that `before` lacks, such as those at their default. A changed object keeps them
/// if it lies fewer than `trustedDepth` levels down, and otherwise gets exactly the keys of `after`.
std::string patchJson(const JsonSyntax& written, const JsonSyntax& before, const JsonSyntax& after,
                      std::size_t trustedDepth);

}  // namespace spindrift::samples
