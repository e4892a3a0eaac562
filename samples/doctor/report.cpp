#include "doctor/doctor.hpp"

#include <nlohmann/json.hpp>

#include <iomanip>
#include <sstream>

namespace spindrift::samples {
namespace {

std::string engineVersion() {
    return std::to_string(SPINDRIFT_VERSION_MAJOR) + "." + std::to_string(SPINDRIFT_VERSION_MINOR) + "." +
           std::to_string(SPINDRIFT_VERSION_PATCH);
}

}  // namespace

std::string toText(const Diagnosis& diagnosis) {
    std::ostringstream text;
    text << "Spindrift " << engineVersion() << ": " << (diagnosis.passed() ? "every check passed" : "a check FAILED")
         << "\n\n- Renderer: " << diagnosis.renderer.name << (diagnosis.renderer.software ? " (software)" : "")
         << "\n- Vendor: " << diagnosis.vendor << "\n- Version: " << diagnosis.glVersion << "\n\n```text\n"
         << std::left << std::fixed << std::setprecision(2);
    for (const CheckResult& check : diagnosis.checks)
        text << std::setw(8) << (check.passed ? "ok" : "FAILED") << std::setw(32) << check.name << check.detail << '\n';
    if (!diagnosis.timings.empty()) text << '\n';
    for (const Timing& timing : diagnosis.timings)
        text << std::setw(40) << timing.job << std::setw(28) << timing.path << timing.milliseconds << " ms\n";
    text << "```\n";
    return text.str();
}

std::string toJson(const Diagnosis& diagnosis) {
    using Json = nlohmann::ordered_json;
    Json json{{"version", engineVersion()},
              {"renderer", diagnosis.renderer.name},
              {"software", diagnosis.renderer.software},
              {"vendor", diagnosis.vendor},
              {"gl_version", diagnosis.glVersion},
              {"passed", diagnosis.passed()},
              {"checks", Json::array()},
              {"timings", Json::array()}};
    for (const auto& [name, passed, detail] : diagnosis.checks)
        json["checks"].push_back({{"name", name}, {"passed", passed}, {"detail", detail}});
    for (const auto& [job, path, milliseconds] : diagnosis.timings)
        json["timings"].push_back({{"job", job}, {"path", path}, {"ms", milliseconds}});
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace spindrift::samples
