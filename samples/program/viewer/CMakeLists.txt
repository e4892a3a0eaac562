find_package(glfw3 3.3 CONFIG REQUIRED)
find_package(Fontconfig REQUIRED)

# Dear ImGui has no package file of its own: vcpkg and Conan write one, and distributions write one for pkg-config.
find_package(imgui CONFIG QUIET)
if(NOT imgui_FOUND)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
    find_path(SPINDRIFT_IMGUI_BACKENDS_DIR imgui_impl_glfw.h HINTS ${imgui_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)
    target_include_directories(PkgConfig::imgui INTERFACE ${SPINDRIFT_IMGUI_BACKENDS_DIR})
    add_library(imgui::imgui INTERFACE IMPORTED GLOBAL)
    target_link_libraries(imgui::imgui INTERFACE PkgConfig::imgui)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(spindrift_viewer OBJECT ${sources})
spindrift_compile_options(spindrift_viewer)
target_compile_definitions(spindrift_viewer PRIVATE GLFW_INCLUDE_NONE)
target_link_libraries(spindrift_viewer PRIVATE
    spindrift_editor spindrift_stage imgui::imgui glfw Fontconfig::Fontconfig ${CMAKE_DL_LIBS})
target_link_libraries(spindrift_program PRIVATE spindrift_viewer)
