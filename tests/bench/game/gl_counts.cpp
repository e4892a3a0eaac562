#include "gl_counts.hpp"

#include "context/headless_context.hpp"

#include <map>
#include <string_view>
#include <utility>

namespace spindrift::bench {
namespace {

GlCounts counts;

/// Stands in for one GL function. `Variable` is glad's pointer for that function. It gives the signature, and gives
/// each function a wrapper of its own even where two have the same signature.
template <auto* Variable, std::size_t GlCounts::*Counter>
struct Wrapper;

template <class... Arguments, void(GLAD_API_PTR** Variable)(Arguments...), std::size_t GlCounts::*Counter>
struct Wrapper<Variable, Counter> {
    static inline void(GLAD_API_PTR* driverFunction)(Arguments...) = nullptr;

    static void GLAD_API_PTR call(Arguments... arguments) {
        ++(counts.*Counter);
        driverFunction(arguments...);
    }

    static GlLoader::Function wrap(GlLoader::Function function) {
        driverFunction = reinterpret_cast<decltype(driverFunction)>(function);
        return reinterpret_cast<GlLoader::Function>(&call);
    }
};

template <auto* Variable>
constexpr auto wrapDraw = &Wrapper<Variable, &GlCounts::drawCalls>::wrap;

/// Every draw command of GL 3.3 is listed, so that the count stays true whichever of them an engine uses.
const std::map<std::string_view, GlLoader::Function (*)(GlLoader::Function)> wrappers{
    {"glBeginTransformFeedback", &Wrapper<&glBeginTransformFeedback, &GlCounts::feedbackPasses>::wrap},
    {"glCompileShader", &Wrapper<&glCompileShader, &GlCounts::shadersCompiled>::wrap},
    {"glLinkProgram", &Wrapper<&glLinkProgram, &GlCounts::programsLinked>::wrap},
    {"glDrawArrays", wrapDraw<&glDrawArrays>},
    {"glDrawArraysInstanced", wrapDraw<&glDrawArraysInstanced>},
    {"glDrawElements", wrapDraw<&glDrawElements>},
    {"glDrawElementsBaseVertex", wrapDraw<&glDrawElementsBaseVertex>},
    {"glDrawElementsInstanced", wrapDraw<&glDrawElementsInstanced>},
    {"glDrawElementsInstancedBaseVertex", wrapDraw<&glDrawElementsInstancedBaseVertex>},
    {"glDrawRangeElements", wrapDraw<&glDrawRangeElements>},
    {"glDrawRangeElementsBaseVertex", wrapDraw<&glDrawRangeElementsBaseVertex>},
    {"glMultiDrawArrays", wrapDraw<&glMultiDrawArrays>},
    {"glMultiDrawElements", wrapDraw<&glMultiDrawElements>},
    {"glMultiDrawElementsBaseVertex", wrapDraw<&glMultiDrawElementsBaseVertex>},
};

}  // namespace

GlCounts& GlCounts::operator+=(const GlCounts& other) {
    feedbackPasses += other.feedbackPasses;
    drawCalls += other.drawCalls;
    shadersCompiled += other.shadersCompiled;
    programsLinked += other.programsLinked;
    return *this;
}

GlLoader::Function countingGetProcAddress(const char* name) {
    const GlLoader::Function function = samples::HeadlessContext::getProcAddress(name);
    const auto found = wrappers.find(name);
    return function != nullptr && found != wrappers.end() ? found->second(function) : function;
}

GlCounts takeGlCounts() {
    return std::exchange(counts, {});
}

}  // namespace spindrift::bench
