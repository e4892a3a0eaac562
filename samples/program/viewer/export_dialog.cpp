// These dialogs export the document, with its unsaved edits, as the viewer's camera sees it.
#include "program/export/job.hpp"
#include "program/viewer/dialogs.hpp"
#include "program/viewer/file_commands.hpp"
#include "program/viewer/fonts.hpp"
#include "program/viewer/image_texture.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/widgets.hpp"
#include "scene/timeline.hpp"

#include <spindrift/limits.hpp>

#include <imgui_stdlib.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <map>

namespace spindrift::samples {
namespace {

constexpr float exportDialogLines = 32;
constexpr float formLabelLines = 9;
/// A frame of the window works on the export for about this long.
constexpr std::chrono::milliseconds workPerFrame(100);

/// Suggests the usual name, size and rate for a sheet or for numbered frames.
void suggestOutput(ExportForm& form) {
    constexpr double usualCells = 64;
    constexpr double usualFps = 30;
    ExportOptions& options = form.options;
    std::filesystem::path stem = pathFromUtf8(form.document).replace_extension();
    options.output = toUtf8(options.sheet ? stem += "-sheet.png" : (stem += "-frames") / "####.png");
    form.size = options.sheet ? glm::ivec2(128) : Surface().size;
    form.fps =
        options.sheet ? std::clamp(std::floor(usualCells / (options.to - options.from)), 1.0, usualFps) : usualFps;
}

/// An effect that ends is exported whole, and an endless one as a loop once it has settled.
ExportForm suggestForm(const Document& document) {
    constexpr double loopSeconds = 2;
    constexpr double longestSeconds = 30;
    const bool loops = isEndless(document.effect());
    // The time is rounded up to a tenth of a second, but a lifetime that is a hair over one as a float is not.
    constexpr double tolerance = 1e-3;
    const double tenths = std::ceil(10 * (settlingTime(document.effect()) - tolerance));
    const double settled = std::clamp(tenths / 10, 0.1, longestSeconds);
    ExportForm form{.document = document.name()};
    form.options = {
        .from = loops ? settled : 0, .to = loops ? settled + loopSeconds : settled, .sheet = true, .loop = loops};
    suggestOutput(form);
    return form;
}

/// Only a sheet can loop.
ExportOptions optionsOf(const ExportForm& form) {
    ExportOptions options = form.options;
    options.loop = options.loop && options.sheet;
    return options;
}

/// Returns what is wrong with the form, in its own words and not the command line's.
std::string faultOf(const ExportForm& form) {
    static const std::map<std::string, std::string> labels{
        {"--to", "To"},       {"--from", "From"},       {"--fps", "frame rate"}, {"--size", "size"},
        {"--output", "File"}, {"--sheet", "The sheet"}, {"--padding", "Padding"}};
    if (form.options.output.empty() || form.options.output == standardOutput) return "File needs a name";
    const Status checked = checkExport(optionsOf(form), form.fps, form.size);
    if (checked) return {};
    std::string fault = checked.errors().front().path + ' ' + checked.errors().front().message;
    for (const auto& [option, label] : labels) {
        if (const std::size_t at = fault.find(option); at != std::string::npos) fault.replace(at, option.size(), label);
    }
    return fault;
}

template <class T>
void formNumber(const char* name, T& number, T least, T greatest, const char* format) {
    ImGui::AlignTextToFramePadding();
    label(name, formLabelLines);
    ImGui::PushID(name);
    ImGui::SetNextItemWidth(-1);
    ImGui::InputScalar("##number", std::is_integral_v<T> ? ImGuiDataType_S32 : ImGuiDataType_Double, &number, nullptr,
                       nullptr, format);
    ImGui::PopID();
    landmark(name);
    number = number >= least ? std::min(number, greatest) : least;
}

void formFlag(const char* name, bool& flag, const char* help) {
    ImGui::SetCursorPosX(lines(formLabelLines));
    ImGui::Checkbox(name, &flag);
    landmark(name);
    tooltip(help);
}

void showFields(ExportForm& form) {
    constexpr double greatestFps = 1000;
    constexpr int greatestSide = limits::imageSide;
    const LandmarkScope scope("export");
    ExportOptions& options = form.options;
    for (const auto& [name, isSheet] : {std::pair("Flipbook sheet", true), std::pair("Numbered frames", false)}) {
        if (!isSheet) ImGui::SameLine();
        if (ImGui::RadioButton(name, options.sheet == isSheet) && std::exchange(options.sheet, isSheet) != isSheet) {
            suggestOutput(form);
        }
        landmark(name);
    }
    formNumber("From", options.from, 0.0, limits::clockSeconds, "%g s");
    formNumber("To", options.to, 0.0, limits::clockSeconds, "%g s");
    formNumber("Frame rate", form.fps, 1.0, greatestFps, "%g");
    formNumber("Width", form.size.x, 1, greatestSide, "%d");
    formNumber("Height", form.size.y, 1, greatestSide, "%d");
    if (options.sheet) {
        int padding = paddingOf(options);
        formNumber("Padding", padding, 0, greatestSide, "%d");
        options.padding = padding;
        formFlag("Fit to the cells", options.fit, "Crops the view to the particles");
        formFlag("Loop", options.loop, "Fades the end into the start, so that there is no seam");
    }
    formFlag("Transparent", form.isTransparent, "Leaves out the background");
    ImGui::AlignTextToFramePadding();
    label("File", formLabelLines);
    ImGui::SetNextItemWidth(-1);
    ImGui::InputText("##file", &options.output, ImGuiInputTextFlags_AutoSelectAll);
    landmark("File", options.output);
    requireGlyphs(options.output);
}

struct Running {
    ExportJob job;
    std::unique_ptr<ImageTexture> sheet{};
};

void showResult(Viewer& viewer, Running& running) {
    const ExportOptions& options = viewer.files.exportForm->options;
    note("Written to " + options.output);
    if (!options.sheet) {
        if (defaultButton(viewer, "Close")) cancelDialog(viewer);
        return;
    }
    if (!running.sheet) running.sheet = std::make_unique<ImageTexture>(running.job.sheet());
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, dialogListHeight(24)});
    running.sheet->draw(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    const std::string key = running.job.flipbookKey();
    ImGui::TextWrapped("%s", key.c_str());
    landmark("Flipbook key", key);
    note(running.job.advice());
    if (defaultButton(viewer, "Close")) cancelDialog(viewer);
    ImGui::SameLine();
    if (dialogButton("Copy the key", "It goes beside the sprite in a look")) ImGui::SetClipboardText(key.c_str());
}

void showProgress(Viewer& viewer, const std::shared_ptr<Running>& running) {
    ExportJob& job = running->job;
    const SavedFramebuffer window;
    const auto deadline = std::chrono::steady_clock::now() + workPerFrame;
    Status status;
    while (status && !job.isDone() && std::chrono::steady_clock::now() < deadline) status = job.advance();
    window.bind();

    const auto [verb, done, total] = job.progress();
    const std::string text = verb + (' ' + std::to_string(done)) + " of " + std::to_string(total) + " frames";
    ImGui::ProgressBar(static_cast<float>(done) / static_cast<float>(total), {-1, 0}, text.c_str());
    if (dialogButton("Stop", "Esc")) cancelDialog(viewer);
    if (!status) {
        viewer.problem = "Not exported. " + status.message();
        cancelDialog(viewer);
    } else if (job.isDone()) {
        openDialog(viewer, {"Exported", exportDialogLines, [running](Viewer& shown) { showResult(shown, *running); }});
    }
}

void startExport(Viewer& viewer) {
    const ExportForm& form = *viewer.files.exportForm;
    // A file may have changed on disk while the form was open.
    if (!viewer.document.errors().empty()) return chooseExport(viewer);
    Shot shot{viewer.document.effect(), viewer.scene.options(), viewer.api, form.fps, viewer.scene.camera()};
    shot.scene.surface = {form.size};
    const Background background = form.isTransparent ? Background::Transparent : Background::Opaque;
    const auto running = std::make_shared<Running>(Running{ExportJob(std::move(shot), optionsOf(form), background)});
    openDialog(viewer, {"Exporting", exportDialogLines, [running](Viewer& shown) { showProgress(shown, running); }});
}

/// Returns the first file that the export would replace, if there is one.
std::optional<std::string> replacedFile(const ExportForm& form) {
    const ExportOptions& options = form.options;
    const FrameRange range = options.sheet ? FrameRange{0, 1} : framesOf(options, form.fps);
    for (int number = range.first; number < range.end; ++number) {
        std::string file = options.sheet ? options.output : numbered(options.output, number);
        if (std::error_code unknown; std::filesystem::exists(pathFromUtf8(file), unknown)) return file;
    }
    return {};
}

void confirmExport(Viewer& viewer) {
    const std::optional<std::string> replaced = replacedFile(*viewer.files.exportForm);
    if (!replaced) return startExport(viewer);
    ask(viewer, {"Replace the file?",
                 *replaced + " already exists.",
                 {{"Go back", 'B', chooseExport}, {"Replace", 'R', startExport}}});
}

void showForm(Viewer& viewer) {
    ExportForm& form = *viewer.files.exportForm;
    // In a field, Enter only ends the typing.
    if (ImGui::GetIO().WantTextInput) viewer.files.drawnDialog->isEntered = false;
    showFields(form);
    const std::string fault = faultOf(form);
    std::string summary = fault;
    if (fault.empty()) {
        const int frames = framesOf(form.options, form.fps).count();
        const glm::ivec2 size = (form.options.sheet ? cellsOf(form.options, frames) : glm::ivec2(1)) * form.size;
        summary = std::to_string(frames) + (form.options.sheet ? " frames, on a sheet of " : " frames of ") +
                  std::to_string(size.x) + " x " + std::to_string(size.y);
    }
    fault.empty() ? note(summary) : warning(summary);
    landmark("Summary", summary);
    if (defaultButton(viewer, "Write", fault.empty())) confirmExport(viewer);
    cancelButton(viewer);
}

}  // namespace

void chooseExport(Viewer& viewer) {
    const Document& document = viewer.document;
    if (!document.isReadable() || !document.errors().empty()) {
        viewer.problem = "An effect with errors cannot be exported.";
        return cancelDialog(viewer);
    }
    std::optional<ExportForm>& form = viewer.files.exportForm;
    if (!form || form->document != document.name()) form = suggestForm(document);
    openDialog(viewer, {"Export", exportDialogLines, showForm});
}

}  // namespace spindrift::samples
