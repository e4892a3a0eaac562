#pragma once

#include "host.hpp"

namespace spindrift::bench {

/// Plays this many instances, and gives the mean microseconds that it takes to kill one when all are killed in turn.
double microsecondsPerKill(const Host& host, std::size_t instances);

}  // namespace spindrift::bench
