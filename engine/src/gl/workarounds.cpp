#include "gl/workarounds.hpp"

namespace spindrift::gl {

Workarounds findWorkarounds(std::string_view renderer, std::string_view version) {
    const bool isDesktop = !version.starts_with("OpenGL ES");
    Workarounds workarounds{.warmsUpInHostFramebuffer = isDesktop};
    const bool isWebGl = version.find("WebGL") != std::string_view::npos;
    workarounds.hidesWindowFormats = isWebGl;
    if (renderer.starts_with("llvmpipe") && !isWebGl) {
        workarounds.omitsPosition = true;
        workarounds.leastItemsAsTriangles = 4096;
        workarounds.leastSurvivorsInOwnPass = 8192;
        workarounds.exitsEarly = false;
        workarounds.leastTrimmedRows = 24;
        workarounds.verticesPerFlush = 48'000;
        workarounds.avoidsRoundBufferSizes = true;
        workarounds.changesToSettleVertexArray = 5;
        workarounds.warmsUpInOcclusionQuery = isDesktop;
    }
    return workarounds;
}

}  // namespace spindrift::gl
