#include "compiler/even_path.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace spindrift {
namespace {

/// A sharp corner is cut by less than the path's length over twice this.
constexpr std::size_t evenPieces = 1024;
constexpr int samplesPerPiece = 64;

/// Follows the path closely, at uneven distances.
std::vector<glm::dvec3> traced(std::span<const glm::vec3> points, bool isSmooth, bool isClosed) {
    const auto count = static_cast<int>(points.size());
    // An open path goes on straight beyond its ends.
    const auto point = [&](int i) {
        if (isClosed || (i >= 0 && i < count)) return glm::dvec3(points[(i + count) % count]);
        const int end = i < 0 ? 0 : count - 1;
        return 2.0 * glm::dvec3(points[end]) - glm::dvec3(points[2 * end - i]);
    };
    std::vector<glm::dvec3> trace{point(0)};
    for (int i = 0; i < (isClosed ? count : count - 1); ++i) {
        const glm::dvec3 chord = point(i + 1) - point(i);
        const glm::dvec3 leaving = 0.5 * (point(i + 1) - point(i - 1)) - chord;
        const glm::dvec3 arriving = 0.5 * (point(i + 2) - point(i)) - chord;
        for (int sample = 1; isSmooth && sample < samplesPerPiece; ++sample) {
            const double t = static_cast<double>(sample) / samplesPerPiece;
            trace.push_back(point(i) + t * (chord + (1 - t) * ((1 - t) * leaving - t * arriving)));
        }
        trace.push_back(point(i + 1));
    }
    return trace;
}

}  // namespace

EvenPath evenPathThrough(std::span<const glm::vec3> points, bool isSmooth, bool isClosed) {
    const std::vector<glm::dvec3> trace = traced(points, isSmooth, isClosed);
    std::vector<double> distances{0};
    for (std::size_t i = 1; i < trace.size(); ++i)
        distances.push_back(distances.back() + glm::distance(trace[i - 1], trace[i]));

    const std::size_t pieces = points.size() == 2 && !isClosed ? 1 : evenPieces;
    EvenPath path{{}, static_cast<float>(distances.back())};
    for (std::size_t i = 0; i <= pieces; ++i) {
        const double distance = distances.back() * static_cast<double>(i) / static_cast<double>(pieces);
        const auto to = static_cast<std::size_t>(
            std::lower_bound(distances.begin() + 1, distances.end() - 1, distance) - distances.begin());
        const double gap = distances[to] - distances[to - 1];
        path.points.emplace_back(
            glm::mix(trace[to - 1], trace[to], gap > 0 ? (distance - distances[to - 1]) / gap : 0));
    }
    return path;
}

}  // namespace spindrift
