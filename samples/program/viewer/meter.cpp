#include "program/viewer/meter.hpp"

#include <algorithm>

namespace spindrift::samples {

Status Meter::record(Scene& scene, const FrameCost& cost, double seconds) {
    constexpr double secondsPerReading = 0.25;
    std::rotate(history_.begin(), history_.begin() + 1, history_.end());
    history_.back() = cost;
    reading_.live = scene.engine().liveCount();

    ++totals_.frames;
    totals_.seconds += seconds;
    totals_.updateMs += cost.updateMs;
    totals_.drawMs += cost.drawMs;
    if (totals_.seconds < secondsPerReading) return {};

    reading_.framesPerSecond = totals_.frames / totals_.seconds;
    reading_.updateMs = totals_.updateMs / totals_.frames;
    reading_.drawMs = totals_.drawMs / totals_.frames;
    reading_.uploadBytes = cost.statistics.uploadBytes;
    totals_ = {};
    return scene.engine().requestLiveCount();
}

Meter::Trace Meter::trace(Figure figure) const {
    Trace values{};
    for (std::size_t i = 0; i < framesKept; ++i) values[i] = static_cast<float>(figure(history_[i]));
    return values;
}

}  // namespace spindrift::samples
