#include "scheduler/journal.hpp"

#include <algorithm>

namespace spindrift {
namespace {

/// Every journal has room for this many cues from the start, so that moving an instance allocates nothing.
constexpr std::size_t reservedCues = 128;
constexpr std::size_t mostCuesOfUpdate = 3;
/// When that room is full, the path is thinned to between this many pieces and twice as many.
constexpr double leastPieces = 48;
/// Jumps, stops and bursts are not thinned. The oldest of them are forgotten beyond this many.
constexpr std::size_t mostCues = 4096;
/// Cues are forgotten this many at a time, or more, so that the others are seldom moved.
constexpr std::size_t leastForgotten = 16;

bool spawnsAlike(const Cue& a, const Cue& b) {
    return a.stopped == b.stopped && a.rateScale == b.rateScale && a.birthShare == b.birthShare &&
           a.hasPointer == b.hasPointer;
}

bool isInOnePlace(const Cue& a, const Cue& b) {
    return a.worldFromLocal == b.worldFromLocal && a.pointer == b.pointer;
}

}  // namespace

void shiftBursts(std::vector<LoggedBurst>& bursts, const glm::dvec3& offset) {
    for (LoggedBurst& logged : bursts) {
        if (logged.burst.position) logged.burst.position = shifted(*logged.burst.position, offset);
    }
}

void Journal::shiftOrigin(const glm::dvec3& offset) {
    const auto shift = [&](Cue& cue) {
        shiftPlace(cue.worldFromLocal, offset);
        cue.pointer = shifted(cue.pointer, offset);
        shiftBursts(cue.bursts, offset);
    };
    shift(start_);
    std::for_each(cues_.begin(), cues_.end(), shift);
}

void Journal::record(const InstanceFrame& frame, std::vector<LoggedBurst>& bursts) {
    const auto cueOf = [&](double time, const glm::mat4& worldFromLocal, const glm::vec3& pointer) {
        return Cue{0,
                   time,
                   glm::mat4x3(worldFromLocal),
                   pointer,
                   frame.hasPointer,
                   frame.stopped,
                   frame.birthShare,
                   frame.rateScale};
    };
    const Cue& last = cues_.empty() ? start_ : cues_.back();
    Cue from = cueOf(last.time, frame.worldFromLocal.before, frame.pointer.before);
    const bool hasSought = frame.moveStart > last.time;
    if (!isInOnePlace(from, last)) append(from);
    from.time = frame.moveStart;
    if (hasSought) append(from);

    Cue to = cueOf(frame.end, frame.worldFromLocal.after, frame.pointer.after);
    to.bursts = std::exchange(bursts, {});
    if (frame.end > frame.moveStart || !to.bursts.empty()) append(std::move(to));
}

/// A cue takes the place of the last one if the instance stood still through both, or if both are jumps.
void Journal::append(Cue cue) {
    cue.serial = ++lastSerial_;
    if (!cues_.empty() && cues_.back().bursts.empty()) {
        const Cue& last = cues_.back();
        const Cue& before = cues_.size() > 1 ? cues_[cues_.size() - 2] : start_;
        const bool standsStill = spawnsAlike(last, cue) && isInOnePlace(before, last) && isInOnePlace(last, cue);
        if (standsStill || before.time == cue.time) cues_.pop_back();
    }
    cues_.push_back(std::move(cue));
}

void Journal::trim(const EffectView& effect, const InstanceFrame& present, double time) {
    const auto kept = std::partition_point(cues_.begin(), cues_.end(), [&](const Cue& cue) { return cue.time < time; });
    const auto old = static_cast<std::size_t>(kept - cues_.begin());
    if (old >= leastForgotten) forgetFirst(effect, present, old);
    spawners_.reserve(effect.compiled.trees.size());
    if (cues_.size() + mostCuesOfUpdate <= cues_.capacity()) return;
    if (cues_.size() > mostCuesOfUpdate) thin();
    if (cues_.size() > mostCues) forgetFirst(effect, present, cues_.size() - mostCues);
    cues_.reserve(std::max(reservedCues, cues_.size() + cues_.size() / 4));
}

/// Drops the cues that only mark the way, wherever that leaves a piece short enough.
void Journal::thin() {
    const double longestPiece = (cues_.back().time - cues_.front().time) / leastPieces;
    std::size_t kept = 1;
    for (std::size_t i = 1; i < cues_.size(); ++i) {
        const Cue& before = cues_[kept - 1];
        const Cue& cue = cues_[i];
        const bool marksTheWay = i + 1 < cues_.size() && cue.bursts.empty() && before.time < cue.time &&
                                 cue.time < cues_[i + 1].time && spawnsAlike(cue, cues_[i + 1]);
        if (marksTheWay && cues_[i + 1].time - before.time <= longestPiece) continue;
        if (kept != i) cues_[kept] = std::move(cues_[i]);
        ++kept;
    }
    cues_.resize(kept);
}

void Journal::forgetFirst(const EffectView& effect, const InstanceFrame& present, std::size_t count) {
    for (const EmitterTree& tree : effect.compiled.trees) {
        const EmitterView root = effect[tree.root()];
        const std::uint32_t salt = root.compiled.salt;
        if (spawnerAtStart(salt) == nullptr) spawners_.emplace_back(salt, Spawner());
        Spawner& spawner =
            std::find_if(spawners_.begin(), spawners_.end(), [&](const auto& s) { return s.first == salt; })->second;
        for (const Cue& cue : std::span(cues_).first(count)) {
            spawner.throttle = Throttle::of(root, frameLeadingTo(cue, present), true);
            spawner.skipTo(root.values.spawn, cue.time);
            for (const LoggedBurst& logged : cue.bursts) {
                if (logged.salt == salt) spawner.burst(logged.burst, cue.time);
            }
        }
    }
    start_ = std::move(cues_[count - 1]);
    cues_.erase(cues_.begin(), cues_.begin() + static_cast<std::ptrdiff_t>(count));
}

std::span<const Cue> Journal::cuesAfter(std::uint64_t serial) const {
    if (serial >= lastSerial_) return {};
    const auto first =
        std::partition_point(cues_.begin(), cues_.end(), [serial](const Cue& cue) { return cue.serial <= serial; });
    return std::span(cues_).subspan(first - cues_.begin());
}

InstanceFrame Journal::frameLeadingTo(const Cue& cue, InstanceFrame present) const {
    const Cue& before = &cue == cues_.data() ? start_ : *(&cue - 1);
    const Cue& from = before.time < cue.time ? before : cue;
    present.moveStart = before.time;
    present.end = cue.time;
    present.worldFromLocal.before = glm::mat4(from.worldFromLocal);
    present.worldFromLocal.after = glm::mat4(cue.worldFromLocal);
    present.pointer.before = from.pointer;
    present.pointer.after = cue.pointer;
    present.hasPointer = cue.hasPointer;
    present.rateScale = cue.rateScale;
    present.birthShare = cue.birthShare;
    present.stopped = cue.stopped;
    return present;
}

const Spawner* Journal::spawnerAtStart(std::uint32_t salt) const {
    const auto found = std::find_if(spawners_.begin(), spawners_.end(), [&](const auto& s) { return s.first == salt; });
    return found != spawners_.end() ? &found->second : nullptr;
}

}  // namespace spindrift
