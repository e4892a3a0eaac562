#include "program/compare/results.hpp"
#include "program/text.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace spindrift::samples {
namespace {

/// Times whose ratio is below this are called level, since runs differ from each other by as much.
constexpr double noiseRatio = 1.1;

std::string decimal(double value, int places) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(places) << value;
    return text.str();
}

template <class... Cells>
void printRow(std::ostream& out, const std::string& count, const char* method, const Cells&... cells) {
    out << std::setw(10) << count << "  " << std::left << std::setw(15) << method << std::right;
    ((out << ' ' << std::setw(11) << cells), ...) << '\n';
}

void printTrial(std::ostream& out, const Trial& trial) {
    std::string live = formatCount(trial.live);
    for (const Method& method : methods) {
        const std::optional<Cost>& cost = trial.*method.cost;
        if (!cost) continue;
        printRow(out, live, method.name, decimal(cost->cpuMs, 2), decimal(cost->updateMs, 2), decimal(cost->drawMs, 2),
                 decimal(cost->frameMs, 2), formatCount(cost->uploadBytes), cost->frames);
        live.clear();
    }
    if (!trial.shaderSkipped.empty()) printRow(out, {}, methods.back().name, "skipped: " + trial.shaderSkipped);

    std::ostringstream gap;
    gap << std::setprecision(2) << "positions " << trial.particles.largestGap << " at most; picture "
        << trial.picture.mean << " of 255 on average, " << trial.picture.largest << " at most";
    if (trial.particles.unmatched > 0)
        gap << "; " << formatCount(trial.particles.unmatched) << " alive in one mode only";
    printRow(out, {}, "Modes differ by", gap.str());
}

/// Says in words how GPU mode's time compares with another method's.
std::string describeRatio(double gpuMs, double otherMs) {
    const double ratio = std::max(gpuMs, otherMs) / std::min(gpuMs, otherMs);
    if (!(ratio >= noiseRatio)) return "level";
    return decimal(ratio, 1) + (gpuMs < otherMs ? "x faster" : "x slower");
}

void printVerdict(std::ostream& out, const Series& series) {
    out << "  " << series.title() << '\n';
    for (const Trial& trial : series.trials) {
        out << std::setw(14) << formatCount(trial.count) << ": "
            << describeRatio(trial.gpu->frameMs, trial.cpu->frameMs) << " over the whole frame, "
            << describeRatio(trial.gpu->updateMs, trial.cpu->updateMs) << " in simulation";
        if (trial.shader)
            out << "; " << describeRatio(trial.gpu->frameMs, trial.shader->frameMs) << " against the shader";
        out << '\n';
    }
}

}  // namespace

void printTable(std::ostream& out, const Comparison& comparison) {
    out << comparison.setting() << "\nTimes are medians, in milliseconds a frame.\n";
    for (const Series& series : comparison.series) {
        out << '\n' << series.title() << '\n';
        printRow(out, "Alive", "", "CPU time", "Simulation", "Draw", "Whole frame", "Bytes sent", "Frames");
        for (const Trial& trial : series.trials) printTrial(out, trial);
    }
    out << "\nVerdict: on " << comparison.renderer.name << ", GPU mode against CPU mode is\n";
    for (const Series& series : comparison.series) printVerdict(out, series);
    if (comparison.renderer.software) out << '\n' << softwareWarning << '\n';
}

}  // namespace spindrift::samples
