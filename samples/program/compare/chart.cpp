// The chart has one panel for each series, which plots time against count on logarithmic axes.
#include "program/compare/results.hpp"
#include "program/text.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <sstream>

namespace spindrift::samples {
namespace {

constexpr double panelWidth = 380;
constexpr double plotLeft = 70;
constexpr double plotRight = 345;
constexpr double plotTop = 120;
constexpr double plotBottom = 380;
constexpr double chartHeight = 460;
constexpr double margin = 20;
constexpr std::array<const char*, methods.size()> methodColors{"#d9730d", "#1273c4", "#8a4fbf"};
constexpr const char* dashed = " stroke-dasharray='5 4'";

std::string escaped(const std::string& text) {
    std::string xml;
    for (const char letter : asUtf8(text)) {
        if (letter == '&' || letter == '<' || letter == '>') {
            xml += "&#" + std::to_string(letter) + ';';
        } else {
            // XML cannot hold most control characters.
            xml += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
    }
    return xml;
}

/// A logarithmic axis that spans whole decades between two coordinates.
struct Axis {
    double from;
    double to;
    int first = std::numeric_limits<int>::max();
    int last = std::numeric_limits<int>::min();

    void include(double value) {
        first = std::min(first, static_cast<int>(std::floor(std::log10(value))));
        last = std::max({last, first + 1, static_cast<int>(std::ceil(std::log10(value)))});
    }
    double place(double value) const { return from + (to - from) * (std::log10(value) - first) / (last - first); }
};

void text(std::ostream& svg, double x, double y, const std::string& words, const char* style = "") {
    svg << "<text x='" << x << "' y='" << y << "' " << style << '>' << escaped(words) << "</text>\n";
}

void line(std::ostream& svg, glm::dvec2 a, glm::dvec2 b, const char* color, const char* style = "") {
    svg << "<path d='M" << a.x << ' ' << a.y << 'L' << b.x << ' ' << b.y << "' stroke='" << color << "'" << style
        << "/>\n";
}

void drawGrid(std::ostream& svg, const Axis& counts, const Axis& times) {
    constexpr const char* gridColor = "#e3e6ea";
    for (int decade = counts.first; decade <= counts.last; ++decade) {
        const double count = std::pow(10, decade);
        const double x = counts.place(count);
        line(svg, {x, plotTop}, {x, plotBottom}, gridColor);
        text(svg, x, plotBottom + 18, formatCount(std::llround(count)), "text-anchor='middle'");
    }
    for (int decade = times.first; decade <= times.last; ++decade) {
        const double time = std::pow(10, decade);
        const double y = times.place(time);
        std::ostringstream label;
        label << time << " ms";
        line(svg, {plotLeft, y}, {plotRight, y}, gridColor);
        text(svg, plotLeft - 8, y + 4, label.str(), "text-anchor='end'");
    }
    text(svg, (plotLeft + plotRight) / 2, plotBottom + 38, "particles", "text-anchor='middle'");
}

/// Returns a curve's points as counts and times. What was not measured is left out: the shader has no simulation time.
std::vector<glm::dvec2> curveOf(const Series& series, const Method& method, double Cost::*time) {
    std::vector<glm::dvec2> points;
    for (const Trial& trial : series.trials) {
        const std::optional<Cost>& cost = trial.*method.cost;
        if (cost && (*cost).*time > 0) points.emplace_back(trial.count, (*cost).*time);
    }
    return points;
}

void drawCurve(std::ostream& svg, const std::vector<glm::dvec2>& points, const Axis& counts, const Axis& times,
               const char* color, bool whole) {
    const auto place = [&](std::size_t i) { return glm::dvec2(counts.place(points[i].x), times.place(points[i].y)); };
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (i > 0) line(svg, place(i - 1), place(i), color, whole ? " stroke-width='2'" : dashed);
        svg << "<circle cx='" << place(i).x << "' cy='" << place(i).y << "' r='3' stroke='" << color << "' fill='"
            << (whole ? color : "white") << "'/>\n";
    }
}

void drawPanel(std::ostream& svg, const Series& series, const Axis& times) {
    Axis counts{plotLeft, plotRight};
    for (const Trial& trial : series.trials) counts.include(static_cast<double>(trial.count));
    const Series brief{series.effect.substr(series.effect.find_last_of("/\\") + 1), series.key, series.name};
    text(svg, plotLeft, plotTop - 14, brief.title(), "font-weight='bold'");
    drawGrid(svg, counts, times);
    for (std::size_t i = 0; i < methods.size(); ++i) {
        drawCurve(svg, curveOf(series, methods[i], &Cost::updateMs), counts, times, methodColors[i], false);
        drawCurve(svg, curveOf(series, methods[i], &Cost::frameMs), counts, times, methodColors[i], true);
    }
}

/// All panels share one time axis, so that heights can be compared across them.
Axis timeAxis(const Comparison& comparison) {
    Axis times{plotBottom, plotTop};
    for (const Series& series : comparison.series) {
        for (const Method& method : methods) {
            for (const auto time : {&Cost::updateMs, &Cost::frameMs}) {
                for (const glm::dvec2& point : curveOf(series, method, time)) times.include(point.y);
            }
        }
    }
    return times;
}

void drawLegend(std::ostream& svg, const Comparison& comparison) {
    constexpr double y = 74;
    double x = margin;
    const auto entry = [&](const char* name, const char* color, const char* style) {
        line(svg, {x, y - 4}, {x + 24, y - 4}, color, style);
        text(svg, x + 30, y, name);
        x += 145;
    };
    for (std::size_t i = 0; i < methods.size(); ++i) {
        const bool measured = !curveOf(comparison.series.back(), methods[i], &Cost::frameMs).empty();
        if (measured) entry(methods[i].name, methodColors[i], " stroke-width='4'");
    }
    entry("Whole frame", "#555", " stroke-width='2'");
    entry("Simulation alone", "#555", dashed);
}

}  // namespace

std::string chartOf(const Comparison& comparison) {
    const double width = panelWidth * static_cast<double>(comparison.series.size());
    std::ostringstream svg;
    svg << "<svg xmlns='http://www.w3.org/2000/svg' width='" << width << "' height='" << chartHeight
        << "' viewBox='0 0 " << width << ' ' << chartHeight
        << "' font-family='sans-serif' font-size='12' fill='#24292f'>\n"
        << "<rect width='100%' height='100%' fill='white'/>\n";
    text(svg, margin, 28, "Time for one frame: lower is better", "font-size='17' font-weight='bold'");
    text(svg, margin, 48, comparison.setting());
    drawLegend(svg, comparison);
    const Axis times = timeAxis(comparison);
    for (std::size_t i = 0; i < comparison.series.size(); ++i) {
        svg << "<g transform='translate(" << panelWidth * static_cast<double>(i) << ",0)'>\n";
        drawPanel(svg, comparison.series[i], times);
        svg << "</g>\n";
    }
    if (comparison.renderer.software) text(svg, margin, chartHeight - 14, softwareWarning, "fill='#b3261e'");
    svg << "</svg>\n";
    return svg.str();
}

}  // namespace spindrift::samples
