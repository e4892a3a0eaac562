#include "stepping.hpp"

#include <algorithm>
#include <cmath>

namespace spindrift::test {

std::vector<double> stepsOver(double seconds, const Stepping& stepping) {
    if (stepping.fps == 0) return {seconds};
    std::vector<double> steps;
    double done = 0;
    do {
        const auto index = static_cast<double>(steps.size());
        const double next = std::min(done + (1 + stepping.jitter * std::sin(index * index)) / stepping.fps, seconds);
        steps.push_back(next - done);
        done = next;
    } while (done < seconds);
    return steps;
}

std::ostream& operator<<(std::ostream& out, const Stepping& stepping) {
    if (stepping.fps == 0) return out << (stepping.seeks ? "by seeking" : "in one step");
    return out << "at " << stepping.fps << " Hz" << (stepping.jitter > 0 ? ", jittered" : "");
}

}  // namespace spindrift::test
