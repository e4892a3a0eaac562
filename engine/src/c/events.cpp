// These calls hand the host what has happened, in portions that fit its arrays.
#include "c/errors.hpp"
#include "c/objects.hpp"
#include "c/sized.hpp"
#include "c/structs.hpp"

using namespace spindrift;
using namespace spindrift::c;

namespace {

static_assert(static_cast<int>(EventKind::Birth) == SPINDRIFT_EVENT_BIRTH &&
              static_cast<int>(EventKind::Death) == SPINDRIFT_EVENT_DEATH &&
              static_cast<int>(EventKind::Collision) == SPINDRIFT_EVENT_COLLISION);

SpindriftEvent toC(const Event& event) {
    SpindriftEvent result{
        pack(event.instance), event.emitter, event.id, event.time, static_cast<int32_t>(event.kind), {}, {}, {}};
    toArray(event.position, result.position);
    toArray(event.velocity, result.velocity);
    toArray(event.normal, result.normal);
    return result;
}

/// Passes the oldest items to `write` with their indices, at most `capacity` of them, and returns their number. It asks
/// `take` for more only when those that wait cannot fill the array, so a slow host meets the engine's own bound.
template <class Item>
size_t drain(std::deque<Item>& waiting, size_t capacity, const auto& take, const auto& write) {
    if (waiting.size() < capacity) {
        const std::vector<Item> arrived = take();
        waiting.insert(waiting.end(), arrived.begin(), arrived.end());
    }
    const size_t count = std::min(capacity, waiting.size());
    for (size_t i = 0; i < count; ++i, waiting.pop_front()) write(waiting.front(), i);
    return count;
}

}  // namespace

SpindriftResult spindriftTakeEvents(SpindriftEngine* engine, SpindriftEvent* events, size_t eventSize, size_t capacity,
                                    size_t* count) {
    clear(count);
    return withEngine(engine, nullptr, [&](Engine& self) {
        if (events == nullptr || count == nullptr || !isPlausibleSize<SpindriftEvent>(eventSize)) {
            return refusal(ErrorCode::InvalidValue);
        }
        const auto take = [&] { return self.takeEvents(); };
        const auto write = [&](const Event& event, size_t i) {
            writeBytes(toC(event), reinterpret_cast<char*>(events) + i * eventSize, eventSize);
        };
        *count = drain(engine->events, capacity, take, write);
        return Status();
    });
}

SpindriftResult spindriftTakeFinished(SpindriftEngine* engine, SpindriftInstanceId* instances, size_t capacity,
                                      size_t* count) {
    clear(count);
    return withEngine(engine, nullptr, [&](Engine& self) {
        if (instances == nullptr || count == nullptr) return refusal(ErrorCode::InvalidValue);
        const auto take = [&] { return self.takeFinished(); };
        const auto write = [&](InstanceId id, size_t i) { instances[i] = pack(id); };
        *count = drain(engine->finished, capacity, take, write);
        return Status();
    });
}
