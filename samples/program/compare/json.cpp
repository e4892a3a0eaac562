#include "program/compare/results.hpp"

#include <nlohmann/json.hpp>

namespace spindrift::samples {
namespace {

using Json = nlohmann::ordered_json;

std::string written(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json jsonOf(const Cost& cost) {
    Json json;
    json["frames"] = cost.frames;
    json["cpu_ms"] = cost.cpuMs;
    json["update_ms"] = cost.updateMs;
    json["draw_ms"] = cost.drawMs;
    json["frame_ms"] = cost.frameMs;
    json["upload_bytes_per_frame"] = cost.uploadBytes;
    json["brightness"] = cost.brightness;
    return json;
}

Json jsonOf(const Trial& trial) {
    Json json;
    json["count"] = trial.count;
    json["live"] = trial.live;
    for (const Method& method : methods) {
        if (const std::optional<Cost>& cost = trial.*method.cost) json[method.key] = jsonOf(*cost);
    }
    if (!trial.shaderSkipped.empty()) json["shader_skipped"] = trial.shaderSkipped;
    Json& difference = json["difference"];
    difference["position_max"] = trial.particles.largestGap;
    difference["unmatched"] = trial.particles.unmatched;
    difference["picture_mean"] = trial.picture.mean;
    difference["picture_max"] = trial.picture.largest;
    return json;
}

}  // namespace

void printJson(std::ostream& out, const Comparison& comparison) {
    Json json;
    json["renderer"] = comparison.renderer.name;
    json["software"] = comparison.renderer.software;
    json["api"] = comparison.api == Api::Gl ? "gl" : "gles";
    json["width"] = comparison.size.x;
    json["height"] = comparison.size.y;
    for (const Series& series : comparison.series) {
        Json& workload = json["workloads"].emplace_back();
        workload["effect"] = series.effect;
        workload["workload"] = series.key;
        for (const Trial& trial : series.trials) workload["trials"].push_back(jsonOf(trial));
    }
    out << written(json) << '\n';
}

std::string asUtf8(const std::string& text) {
    return Json::parse(written(text)).get<std::string>();
}

}  // namespace spindrift::samples
