#include "gl/workarounds.hpp"

namespace spindrift::gl {

Workarounds findWorkarounds(std::string_view renderer, bool isDesktop) {
    Workarounds workarounds{.warmsUpInHostFramebuffer = isDesktop};
    if (renderer.starts_with("llvmpipe")) {
        workarounds.omitsPosition = true;
        workarounds.leastItemsAsTriangles = 4096;
        workarounds.leastSurvivorsInOwnPass = 8192;
        workarounds.verticesPerFlush = 48'000;
        workarounds.avoidsRoundBufferSizes = true;
        workarounds.changesToSettleVertexArray = 5;
        workarounds.warmsUpInOcclusionQuery = isDesktop;
    }
    return workarounds;
}

}  // namespace spindrift::gl
