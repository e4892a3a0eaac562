#include "program/viewer/landmarks.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <utility>

namespace spindrift::samples {
namespace {

struct LandmarkList {
    const char* file = std::getenv("SPINDRIFT_LANDMARKS");
    std::string scope{};
    std::ostringstream rows{};
};

LandmarkList& landmarkList() {
    static LandmarkList list;
    return list;
}

}  // namespace

void landmark(std::string_view name, std::string_view text) {
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    const ImDrawList& drawn = *ImGui::GetWindowDrawList();
    if (min.y >= drawn.GetClipRectMin().y - 1 && max.y <= drawn.GetClipRectMax().y + 1)
        landmarkAt(name, min, max, text);
}

void landmarkAt(std::string_view name, ImVec2 min, ImVec2 max, std::string_view text) {
    LandmarkList& list = landmarkList();
    if (list.file == nullptr) return;
    std::string line(text);
    std::replace(line.begin(), line.end(), '\n', ' ');
    list.rows << LandmarkScope::within(name) << '\t' << min.x << '\t' << min.y << '\t' << max.x << '\t' << max.y << '\t'
              << line << '\n';
}

void publishLandmarks() {
    LandmarkList& list = landmarkList();
    if (list.file == nullptr) return;
    // The file is replaced in one step, so that a reader never sees half a frame.
    const std::string draft = std::string(list.file) + ".new";
    std::ofstream(draft, std::ios::binary) << ImGui::GetFrameCount() << '\n' << list.rows.str();
    std::error_code ignored;
    std::filesystem::rename(draft, list.file, ignored);
    list.rows.str({});
}

LandmarkScope::LandmarkScope(std::string name) : outer_(std::exchange(landmarkList().scope, std::move(name))) {}

LandmarkScope::~LandmarkScope() {
    landmarkList().scope = std::move(outer_);
}

std::string LandmarkScope::within(std::string_view part) {
    const std::string& scope = landmarkList().scope;
    return scope + (scope.empty() || part.empty() ? "" : "/") + std::string(part);
}

}  // namespace spindrift::samples
