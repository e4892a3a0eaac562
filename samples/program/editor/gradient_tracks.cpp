#include "program/editor/gradient_tracks.hpp"

#include "program/editor/stops.hpp"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include <algorithm>
#include <set>

namespace spindrift::samples {
namespace {

/// Returns whether the track is the same without the stop in the middle.
bool isRedundant(const Stop<Color>& before, const Stop<Color>& stop, const Stop<Color>& after) {
    // Colours in a file are often rounded to 8 bits.
    constexpr float tolerance = 0.6F / 255;
    if (before.value == stop.value && stop.value == after.value) return true;
    if (stop.at == before.at) return stop.value == before.value;
    if (stop.at == after.at) return stop.value == after.value && stop.easing == after.easing;
    if (stop.easing != Easing::Linear || after.easing != Easing::Linear) return false;
    return glm::all(glm::lessThan(glm::abs(valueAt({before, after}, stop.at) - stop.value), Color(tolerance)));
}

Gradient simplified(const Gradient& stops) {
    Gradient kept{stops.front()};
    for (std::size_t i = 1; i < stops.size(); ++i) {
        if (i + 1 < stops.size() && isRedundant(kept.back(), stops[i], stops[i + 1])) continue;
        kept.push_back(stops[i]);
        if (kept[kept.size() - 2].value == kept.back().value) kept.back().easing = Easing::Linear;
    }
    return kept;
}

/// The part of a track that covers a stretch with no stop inside it.
struct TrackPiece {
    Stop<Color> from;
    Stop<Color> to;

    bool isLevel() const { return from.value == to.value; }
    bool isStraight() const { return isLevel() || to.easing == Easing::Linear || to.easing == Easing::Hold; }
    /// Returns whether this easing, from `start` to `end`, gives the piece exactly.
    bool follows(Easing easing, float start, float end) const {
        return isLevel() || (to.easing == easing && from.at == start && to.at == end);
    }
    /// A hold counts as level here, so its jump belongs to the stretch that follows.
    Color at(float place) const {
        if (isLevel() || to.easing == Easing::Hold || place <= from.at) return from.value;
        return place >= to.at ? to.value : valueAt({from, to}, place);
    }
};

TrackPiece pieceAfter(const Gradient& track, float start) {
    const auto next =
        std::find_if(track.begin(), track.end(), [&](const Stop<Color>& stop) { return stop.at > start; });
    if (next == track.begin()) return {track.front(), track.front()};
    return {*(next - 1), next == track.end() ? track.back() : *next};
}

}  // namespace

GradientTracks splitGradient(const Gradient& stops) {
    GradientTracks tracks{stops, stops};
    for (Stop<Color>& stop : tracks.colors) stop.value.a = 1;
    for (Stop<Color>& stop : tracks.alphas) stop.value = {1, 1, 1, stop.value.a};
    return {simplified(tracks.colors), simplified(tracks.alphas)};
}

Gradient mergeGradient(const GradientTracks& tracks) {
    constexpr int piecesForAnEasing = 6;
    std::set<float> places;
    for (const Stop<Color>& stop : tracks.colors) places.insert(stop.at);
    for (const Stop<Color>& stop : tracks.alphas) places.insert(stop.at);

    Gradient merged{{*places.begin(), tracks.colors.front().value * tracks.alphas.front().value}};
    const auto jumpTo = [&](const Color& value) {
        if (value != merged.back().value) merged.push_back({merged.back().at, value});
    };
    for (auto next = std::next(places.begin()); next != places.end(); ++next) {
        const float start = *std::prev(next);
        const float end = *next;
        const TrackPiece color = pieceAfter(tracks.colors, start);
        const TrackPiece alpha = pieceAfter(tracks.alphas, start);
        jumpTo(color.at(start) * alpha.at(start));
        const Easing easing = !color.isLevel() ? color.to.easing : !alpha.isLevel() ? alpha.to.easing : Easing::Linear;
        if (color.follows(easing, start, end) && alpha.follows(easing, start, end)) {
            merged.push_back({end, color.to.value * alpha.to.value, easing});
            continue;
        }
        const int pieces = color.isStraight() && alpha.isStraight() ? 1 : piecesForAnEasing;
        for (int piece = 1; piece <= pieces; ++piece) {
            const float place =
                piece == pieces ? end : glm::mix(start, end, static_cast<float>(piece) / static_cast<float>(pieces));
            merged.push_back({place, glm::max(color.at(place) * alpha.at(place), 0.0F)});
            merged.back().value.a = std::min(merged.back().value.a, 1.0F);
        }
    }
    jumpTo(tracks.colors.back().value * tracks.alphas.back().value);
    return merged;
}

}  // namespace spindrift::samples
