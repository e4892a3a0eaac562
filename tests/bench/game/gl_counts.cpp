#include "gl_counts.hpp"

#include <GL/glcorearb.h>

#include <map>
#include <string_view>
#include <utility>

namespace spindrift::bench {
namespace {

GlCounts counts;

/// Gives the count that a function adds to besides that of all calls, if any.
std::size_t GlCounts::*counterOf(std::string_view name) {
    if (name == "glBeginTransformFeedback" || name == "glDispatchCompute") return &GlCounts::feedbackPasses;
    if (name == "glCompileShader") return &GlCounts::shadersCompiled;
    if (name == "glLinkProgram") return &GlCounts::programsLinked;
    const bool draws =
        (name.starts_with("glDraw") && !name.starts_with("glDrawBuffer")) || name.starts_with("glMultiDraw");
    return draws ? &GlCounts::drawCalls : nullptr;
}

/// Stands in for one GL function. The number gives each a wrapper of its own, even where two have the same signature.
template <int Number, class Function>
struct Wrapper;

template <int Number, class Return, class... Arguments>
struct Wrapper<Number, Return(APIENTRYP)(Arguments...)> {
    static inline Return(APIENTRYP driverFunction)(Arguments...) = nullptr;
    static inline std::size_t GlCounts::*counter = nullptr;

    static Return APIENTRY call(Arguments... arguments) {
        ++counts.calls;
        if (counter != nullptr) ++(counts.*counter);
        return driverFunction(arguments...);
    }

    static GlLoader::Function wrap(std::string_view name, GlLoader::Function function) {
        driverFunction = reinterpret_cast<decltype(driverFunction)>(function);
        counter = counterOf(name);
        return reinterpret_cast<GlLoader::Function>(&call);
    }
};

const std::map<std::string_view, GlLoader::Function (*)(std::string_view, GlLoader::Function)> wrappers{
#define SPINDRIFT_COUNT(name) {#name, &Wrapper<__LINE__, decltype(&(name))>::wrap},
#include "gl_functions.inc"
#undef SPINDRIFT_COUNT
};

}  // namespace

GlCounts& GlCounts::operator+=(const GlCounts& other) {
    calls += other.calls;
    feedbackPasses += other.feedbackPasses;
    drawCalls += other.drawCalls;
    shadersCompiled += other.shadersCompiled;
    programsLinked += other.programsLinked;
    return *this;
}

GlLoader::Function counting(const char* name, GlLoader::Function function) {
    const auto found = wrappers.find(name);
    return function != nullptr && found != wrappers.end() ? found->second(name, function) : function;
}

GlCounts takeGlCounts() {
    return std::exchange(counts, {});
}

}  // namespace spindrift::bench
