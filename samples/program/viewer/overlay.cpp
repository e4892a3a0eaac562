#include "program/viewer/overlay.hpp"

#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <cmath>

namespace spindrift::samples {
namespace {

ImVec4 accent(float alpha) {
    return {palette::accent.x, palette::accent.y, palette::accent.z, alpha};
}

ImGuiStyle theme(float scale) {
    ImGuiStyle style;
    style.WindowPadding = {14, 12};
    style.FramePadding = {8, 5};
    style.ItemSpacing = {6, 7};
    style.WindowRounding = 8;
    style.FrameRounding = 4;
    style.PopupRounding = 6;
    style.IndentSpacing = 9;
    style.ScrollbarSize = 10;
    style.Colors[ImGuiCol_Text] = {0.9F, 0.93F, 0.96F, 1};
    style.Colors[ImGuiCol_TextDisabled] = {0.55F, 0.61F, 0.69F, 1};
    style.Colors[ImGuiCol_WindowBg] = {0.06F, 0.08F, 0.11F, 0.88F};
    style.Colors[ImGuiCol_Border] = style.Colors[ImGuiCol_Separator] = accent(0.16F);
    style.Colors[ImGuiCol_FrameBg] = accent(0.08F);
    style.Colors[ImGuiCol_Button] = accent(0.14F);
    style.Colors[ImGuiCol_Header] = accent(0.24F);
    style.Colors[ImGuiCol_ButtonHovered] = style.Colors[ImGuiCol_HeaderHovered] = accent(0.34F);
    style.Colors[ImGuiCol_ButtonActive] = style.Colors[ImGuiCol_HeaderActive] = accent(0.5F);
    style.Colors[ImGuiCol_PlotLines] = style.Colors[ImGuiCol_CheckMark] = palette::accent;
    style.Colors[ImGuiCol_FrameBgHovered] = accent(0.2F);
    style.Colors[ImGuiCol_FrameBgActive] = style.Colors[ImGuiCol_ScrollbarGrab] = accent(0.28F);
    style.Colors[ImGuiCol_Tab] = accent(0.08F);
    style.Colors[ImGuiCol_TabHovered] = style.Colors[ImGuiCol_TabActive] = accent(0.36F);
    style.Colors[ImGuiCol_ScrollbarBg] = accent(0);
    style.Colors[ImGuiCol_TextSelectedBg] = {0.2F, 0.4F, 0.6F, 1};
    style.Colors[ImGuiCol_PopupBg] = {0.08F, 0.11F, 0.15F, 1};
    style.Colors[ImGuiCol_ModalWindowDimBg] = {0, 0, 0, 0.55F};
    style.ScaleAllSizes(scale);
    return style;
}

/// Rasterises the fonts for the framebuffer's pixels, so that they stay sharp at any scale.
void buildFonts(float pixelRatio) {
    constexpr float textPixels = 13;
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    fonts.Clear();
    for (const float size : {textPixels, 2 * textPixels}) {
        ImFontConfig config;
        config.SizePixels = std::round(size * pixelRatio);
        config.OversampleH = 1;
        config.PixelSnapH = true;
        fonts.AddFontDefault(&config);
    }
    ImGui_ImplOpenGL3_DestroyDeviceObjects();
    ImGui_ImplOpenGL3_CreateDeviceObjects();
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
    if (rescaled) buildFonts(pixelRatio_);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    if (rescaled) {
        // Panels are laid out in window coordinates: logical pixels on macOS and Wayland, real ones elsewhere.
        ImGuiIO& io = ImGui::GetIO();
        io.FontGlobalScale = 1 / io.DisplayFramebufferScale.x;
        ImGui::GetStyle() = theme(pixelRatio_ * io.FontGlobalScale);
    }
    ImGui::NewFrame();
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

ImFont* Overlay::headingFont() {
    return ImGui::GetIO().Fonts->Fonts[1];
}

}  // namespace spindrift::samples
