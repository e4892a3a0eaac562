#include "engine/slots.hpp"

#include <atomic>

namespace spindrift {

std::uint32_t nextGeneration() {
    static std::atomic<std::uint32_t> last = 0;
    const std::uint32_t generation = ++last;
    return generation != 0 ? generation : ++last;
}

}  // namespace spindrift
