#include "simulation/event_reader.hpp"

#include <algorithm>
#include <tuple>

namespace spindrift {
namespace {

/// A GPU is a few frames behind at most. Only a long update, or a page that never yields, has this many copies or this
/// many bytes in flight. It then waits for the oldest, so that memory stays bounded and no event is lost.
constexpr std::size_t mostCopiesInFlight = 256;
constexpr std::size_t mostBytesInFlight = 256U << 20U;

}  // namespace

void EventReader::capture(std::span<PlayingTree* const> trees) {
    sources_.clear();
    places_.clear();
    std::size_t texels = 0;
    for (const PlayingTree* playing : trees) {
        const TreeState& state = playing->state();
        if (!playing->tree().hasEvents || state.stepsLeft() == 0) continue;
        if (ticksAt(state.step().to) < state.firstReportedTick()) continue;
        for (std::size_t i = 0; i < playing->tree().nodes.size(); ++i) {
            const TreeNode& node = playing->tree().nodes[i];
            const Segment& segment = state.node(i).after;
            if (node.isRibbon || segment.size() == 0 || playing->effect->compiled.emitters[node.emitter].events.empty())
                continue;
            texels += sources_.emplace_back(*playing, i).texels();
            places_.push_back({&playing->resources()[i].pool->buffer(segment.buffer), segment.firstTexel});
        }
    }
    if (texels == 0 || (!shared_.isCpuMode && startCopy(texels))) return;
    while (inFlight_ > 0) readOldest();
    readAtOnce();
}

/// Returns false if there is no memory for a staging buffer.
bool EventReader::startCopy(std::size_t texels) {
    gl::Context& gl = shared_.gl;
    const std::size_t bytes = texels * sizeof(glsl::Texel);
    while (inFlight_ >= std::clamp<std::size_t>(mostBytesInFlight / bytes, 4, mostCopiesInFlight)) readOldest();
    if (inFlight_ == copies_.size()) copies_.push_back({gl::Buffer(gl)});
    Copy& copy = copies_[inFlight_];
    if (bytes <= copy.staging.size()) {
        // Without this, Chromium warns that its own copy of the last contents is being overwritten.
        copy.staging.discard(GL_STREAM_READ);
    } else if (!copy.staging.allocate(bytes + bytes / 2, GL_STREAM_READ)) {
        return false;
    }
    std::size_t offset = 0;
    for (std::size_t i = 0; i < sources_.size(); ++i) {
        const std::size_t length = sources_[i].texels() * sizeof(glsl::Texel);
        copy.staging.copyFrom(places_[i].buffer->gpu.buffer(), places_[i].firstTexel * sizeof(glsl::Texel), offset,
                              length);
        offset += length;
    }
    copy.sources = sources_;
    copy.fence = gl::startFence(gl);
    usage_.note(++inFlight_ * texels);
    return true;
}

void EventReader::poll() {
    while (inFlight_ > 0 && gl::hasPassed(copies_.front().fence)) readOldest();
}

void EventReader::readOldest() {
    Copy& copy = copies_.front();
    std::size_t texels = 0;
    for (const EventSource& source : copy.sources) texels += source.texels();
    records_.resize(texels);
    if (copy.staging.read(0, std::as_writable_bytes(std::span(records_)))) {
        const glsl::Texel* records = records_.data();
        for (const EventSource& source : copy.sources) {
            source.findEvents(records, found_);
            records += source.texels();
        }
    }
    copy.fence = {};
    std::rotate(copies_.begin(), copies_.begin() + 1, copies_.begin() + static_cast<std::ptrdiff_t>(inFlight_--));
    queueFound();
}

/// CPU mode has the records at hand. A GPU is waited for.
void EventReader::readAtOnce() {
    for (std::size_t i = 0; i < sources_.size(); ++i) {
        const auto [buffer, firstTexel] = places_[i];
        if (shared_.isCpuMode) {
            sources_[i].findEvents(buffer->host.get() + firstTexel, found_);
            continue;
        }
        records_.resize(sources_[i].texels());
        if (buffer->gpu.buffer().read(firstTexel * sizeof(glsl::Texel), std::as_writable_bytes(std::span(records_)))) {
            sources_[i].findEvents(records_.data(), found_);
        }
    }
    queueFound();
}

void EventReader::queueFound() {
    std::sort(found_.begin(), found_.end(), [](const Event& a, const Event& b) {
        const auto orderOf = [](const Event& event) {
            const int stage = event.kind == EventKind::Birth ? 0 : event.kind == EventKind::Collision ? 1 : 2;
            return std::tuple(event.instance, event.time, event.emitter, event.id, stage);
        };
        return orderOf(a) < orderOf(b);
    });
    const std::size_t kept = std::min(found_.size(), queue_.capacity - queue_.events.size());
    queue_.events.insert(queue_.events.end(), found_.begin(), found_.begin() + static_cast<std::ptrdiff_t>(kept));
    queue_.dropped += found_.size() - kept;
    found_.clear();
}

void EventReader::shiftOrigin(const glm::dvec3& offset) {
    for (Event& event : queue_.events) event.position = shifted(event.position, offset);
    for (Copy& copy : std::span(copies_).first(inFlight_)) {
        for (EventSource& source : copy.sources) source.shiftOrigin(offset);
    }
}

void EventReader::trim(double now) {
    usage_.endUpdate(now);
    std::size_t bytes = 0;
    for (const Copy& copy : copies_) bytes += copy.staging.size();
    if (!usage_.isOversized(bytes / sizeof(glsl::Texel))) return;
    copies_.erase(copies_.begin() + static_cast<std::ptrdiff_t>(inFlight_), copies_.end());
    records_ = {};
    found_ = {};
}

}  // namespace spindrift
