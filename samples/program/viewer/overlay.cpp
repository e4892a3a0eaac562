#include "program/viewer/overlay.hpp"

#include "program/viewer/fonts.hpp"

#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

namespace spindrift::samples {
namespace {

ImVec4 accent(float alpha) {
    return {palette::accent.x, palette::accent.y, palette::accent.z, alpha};
}

/// Returns a slightly cool grey of this brightness.
ImVec4 slate(float level, float alpha = 1) {
    return {0.94F * level, level, 1.12F * level, alpha};
}

ImGuiStyle theme(float scale) {
    ImGuiStyle style;
    style.WindowPadding = {12, 10};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {6, 6};
    style.WindowRounding = 6;
    style.FrameRounding = style.GrabRounding = style.TabRounding = 3;
    style.PopupRounding = 5;
    style.IndentSpacing = 10;
    style.ScrollbarSize = 10;
    ImVec4* const colors = style.Colors;
    colors[ImGuiCol_Text] = slate(0.88F);
    colors[ImGuiCol_TextDisabled] = slate(0.58F);
    colors[ImGuiCol_WindowBg] = slate(0.135F, 0.94F);
    colors[ImGuiCol_MenuBarBg] = slate(0.095F);
    colors[ImGuiCol_PopupBg] = slate(0.16F);
    colors[ImGuiCol_Border] = colors[ImGuiCol_Separator] = slate(0.24F);
    colors[ImGuiCol_FrameBg] = slate(0.085F);
    colors[ImGuiCol_FrameBgHovered] = slate(0.2F);
    colors[ImGuiCol_Button] = slate(0.215F);
    colors[ImGuiCol_FrameBgActive] = slate(0.25F);
    colors[ImGuiCol_ButtonHovered] = colors[ImGuiCol_ScrollbarGrab] = slate(0.3F);
    colors[ImGuiCol_HeaderHovered] = colors[ImGuiCol_TabHovered] = accent(0.2F);
    colors[ImGuiCol_Header] = colors[ImGuiCol_TabActive] = accent(0.3F);
    colors[ImGuiCol_ButtonActive] = colors[ImGuiCol_HeaderActive] = accent(0.42F);
    colors[ImGuiCol_SliderGrab] = accent(0.5F);
    colors[ImGuiCol_PlotLines] = colors[ImGuiCol_CheckMark] = colors[ImGuiCol_SliderGrabActive] = palette::accent;
    colors[ImGuiCol_DragDropTarget] = palette::accent;
    colors[ImGuiCol_Tab] = colors[ImGuiCol_ScrollbarBg] = accent(0);
    colors[ImGuiCol_TextSelectedBg] = {0.2F, 0.4F, 0.6F, 1};
    colors[ImGuiCol_ModalWindowDimBg] = {0, 0, 0, 0.55F};
    style.ScaleAllSizes(scale);
    return style;
}

}  // namespace

Overlay::Overlay(const Window& window, Api api) : api_(api) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigDragClickToInputText = true;
    ImGui_ImplGlfw_InitForOpenGL(window.handle(), true);
    ImGui_ImplOpenGL3_Init(api == Api::Gl ? "#version 330 core" : "#version 300 es");
}

Overlay::~Overlay() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void Overlay::beginFrame(const Surface& surface) {
    const bool rescaled = surface.pixelRatio != pixelRatio_;
    pixelRatio_ = surface.pixelRatio;
    const bool needsAtlas = rescaled || lacksGlyphs();
    if (needsAtlas) buildFontAtlas(pixelRatio_);
    ImGui_ImplOpenGL3_NewFrame();
    if (needsAtlas) {
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        ImGui_ImplOpenGL3_CreateFontsTexture();
    }
    ImGui_ImplGlfw_NewFrame();
    if (rescaled) {
        // Panels are laid out in window coordinates: logical pixels on macOS and Wayland, real ones elsewhere.
        ImGuiIO& io = ImGui::GetIO();
        io.FontGlobalScale = 1 / io.DisplayFramebufferScale.x;
        ImGui::GetStyle() = theme(pixelRatio_ * io.FontGlobalScale);
    }
    ImGui::NewFrame();
    for (const ImWchar typed : ImGui::GetIO().InputQueueCharacters) requireGlyph(typed);
}

void Overlay::draw() const {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    // A packaged back end is built for desktop GL. It draws on GLES too, but leaves an error for the polygon mode.
    if (api_ == Api::Gles) glGetError();
}

bool Overlay::hasQueuedInput() {
#if IMGUI_VERSION_NUM >= 18700
    return !ImGui::GetCurrentContext()->InputEventsQueue.empty();
#else
    return false;
#endif
}

}  // namespace spindrift::samples
