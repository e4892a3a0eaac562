#include "gl_spy.hpp"

#include "allocations.hpp"
#include "gl_functions.hpp"

#include "context/headless_context.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <type_traits>
#include <utility>

namespace spindrift::test {
namespace {

GlTraffic traffic;
std::ptrdiff_t liveNames = 0;
GLuint highestBufferName = 0;
bool inFeedbackPass = false;
GLuint programInUse = 0;
std::set<GLuint> programsYetToDraw;
std::set<GLsync> fences;
std::optional<int> largeBuffersLeft;
bool outOfMemoryIsPending = false;
bool timersAreDisrupted = false;
bool hasDrawnTriangles = false;
std::size_t unflushedVertices = 0;
const char* rendererName = nullptr;

/// Counts the GL call that is made during its life, and what is allocated within that call.
class CountedCall {
public:
    CountedCall() { ++traffic.calls; }
    CountedCall(const CountedCall&) = delete;
    CountedCall& operator=(const CountedCall&) = delete;
    ~CountedCall() { traffic.driverAllocations += allocationCount() - allocationsBefore_; }

private:
    std::size_t allocationsBefore_ = allocationCount();
};

/// Stands in for one GL function. The address of glad's pointer to it tells apart functions of the same type.
template <auto* GladPointer, class Function = std::remove_pointer_t<decltype(GladPointer)>>
struct Spy;

template <auto* GladPointer, class Return, class... Arguments>
struct Spy<GladPointer, Return(GLAD_API_PTR*)(Arguments...)> {
    static inline Return(GLAD_API_PTR* real)(Arguments...) = nullptr;
    /// If set, it sees the arguments before the driver does.
    static inline void (*observer)(Arguments...) = nullptr;
    /// If set, it is called instead of the driver.
    static inline Return (*replacement)(Arguments...) = nullptr;

    static Return GLAD_API_PTR call(Arguments... arguments) {
        const CountedCall counted;
        if (observer) observer(arguments...);
        return replacement ? replacement(arguments...) : real(arguments...);
    }

    static GlLoader::Function around(GlLoader::Function function) {
        real = reinterpret_cast<decltype(real)>(function);
        return reinterpret_cast<GlLoader::Function>(&call);
    }
};

/// Gives several functions the same observer.
template <auto*... GladPointers>
void observe(auto observer) {
    ((Spy<GladPointers>::observer = observer), ...);
}

void countMapping(GLenum /*target*/, GLintptr /*offset*/, GLsizeiptr bytes, GLbitfield access) {
    if (access & GL_MAP_READ_BIT) ++traffic.waits;
    if (access & GL_MAP_WRITE_BIT) traffic.bufferBytes += bytes;
}

void countTexels(GLsizei width, GLsizei height, const void* pixels) {
    GLint source = 0;
    glGetIntegerv(GL_PIXEL_UNPACK_BUFFER_BINDING, &source);
    if (pixels && source == 0) traffic.texels += width * height;
    if (source != 0) traffic.copiedTexels += width * height;
}

void observeTransfers() {
    observe<&glBufferData>([](auto, auto bytes, auto data, auto) { traffic.bufferBytes += data ? bytes : 0; });
    observe<&glBufferSubData>([](auto, auto, auto bytes, auto data) { traffic.bufferBytes += data ? bytes : 0; });
    observe<&glMapBufferRange>(countMapping);
    observe<&glTexImage2D>([](auto, auto, auto, auto width, auto height, auto, auto, auto, auto pixels) {
        countTexels(width, height, pixels);
    });
    observe<&glTexSubImage2D>([](auto, auto, auto, auto, auto width, auto height, auto, auto, auto pixels) {
        countTexels(width, height, pixels);
    });
}

void countDraw(GLsizei vertices, GLsizei instances = 1) {
    if (vertices == 0 || instances == 0) return;
    traffic.firstDraws += programsYetToDraw.erase(programInUse);
    const std::size_t all = static_cast<std::size_t>(vertices) * instances;
    if (inFeedbackPass) traffic.feedbackVertices += all;
    hasDrawnTriangles |= !inFeedbackPass;
    traffic.mostUnflushedVertices = std::max(traffic.mostUnflushedVertices, unflushedVertices += all);
}

void observeDraws() {
    observe<&glUseProgram>([](GLuint program) { programInUse = program; });
    observe<&glBeginTransformFeedback>([](auto) {
        ++traffic.passes;
        traffic.passesAfterTriangles += hasDrawnTriangles ? 1 : 0;
        inFeedbackPass = true;
    });
    observe<&glFlush>([] { unflushedVertices = 0; });
    observe<&glDispatchCompute>([](auto...) {
        ++traffic.dispatches;
        traffic.firstDraws += programsYetToDraw.erase(programInUse);
    });
    observe<&glDrawArraysInstancedBaseInstance>(
        [](auto, auto, auto count, auto instances, auto) { countDraw(count, instances); });
    observe<&glDrawElementsInstancedBaseInstance>(
        [](auto, auto count, auto, auto, auto instances, auto) { countDraw(count, instances); });
    observe<&glEndTransformFeedback>([] { inFeedbackPass = false; });
    observe<&glDrawArrays>([](auto, auto, auto count) { countDraw(count); });
    observe<&glDrawArraysInstanced>([](auto, auto, auto count, auto instances) { countDraw(count, instances); });
    observe<&glDrawElements>([](auto, auto count, auto, auto) { countDraw(count); });
    observe<&glDrawElementsInstanced>([](auto, auto count, auto, auto, auto copies) { countDraw(count, copies); });
    observe<&glDrawRangeElements>([](auto, auto, auto, auto count, auto, auto) { countDraw(count); });
    observe<&glMultiDrawArrays>([](auto, auto, auto counts, auto draws) {
        for (GLsizei i = 0; i < draws; ++i) countDraw(counts[i]);
    });
}

/// A matrix takes an attribute slot for each of its columns.
std::size_t slotsOfType(GLenum type) {
    if (type == GL_FLOAT_MAT2 || type == GL_FLOAT_MAT2x3 || type == GL_FLOAT_MAT2x4) return 2;
    if (type == GL_FLOAT_MAT3 || type == GL_FLOAT_MAT3x2 || type == GL_FLOAT_MAT3x4) return 3;
    if (type == GL_FLOAT_MAT4 || type == GL_FLOAT_MAT4x2 || type == GL_FLOAT_MAT4x3) return 4;
    return 1;
}

std::size_t attributeSlotsOf(GLuint program) {
    GLint attributes = 0;
    glGetProgramiv(program, GL_ACTIVE_ATTRIBUTES, &attributes);
    std::size_t slots = 0;
    for (GLint i = 0; i < attributes; ++i) {
        std::array<char, 64> name{};
        GLint arrayLength = 0;
        GLenum type = 0;
        glGetActiveAttrib(program, i, name.size(), nullptr, &arrayLength, &type, name.data());
        if (!std::string_view(name.data()).starts_with("gl_")) slots += arrayLength * slotsOfType(type);
    }
    return slots;
}

void noteAttributeSlots(std::size_t slots) {
    traffic.mostAttributeSlots = std::max(traffic.mostAttributeSlots, slots);
}

void linkAndInspect(GLuint program) {
    Spy<&glLinkProgram>::real(program);
    ++traffic.links;
    noteAttributeSlots(attributeSlotsOf(program));
    programsYetToDraw.insert(program);
}

void observeNames() {
    observe<&glGenBuffers, &glGenTextures, &glGenSamplers, &glGenVertexArrays, &glGenFramebuffers, &glGenRenderbuffers,
            &glGenTransformFeedbacks, &glGenQueries>([](GLsizei count, GLuint*) { liveNames += count; });
    // GL ignores a request to delete the name 0.
    observe<&glDeleteBuffers, &glDeleteTextures, &glDeleteSamplers, &glDeleteVertexArrays, &glDeleteFramebuffers,
            &glDeleteRenderbuffers, &glDeleteTransformFeedbacks, &glDeleteQueries>(
        [](GLsizei count, const GLuint* names) { liveNames -= count - std::count(names, names + count, 0U); });
    observe<&glCreateShader, &glCreateProgram, &glFenceSync>([](auto...) { ++liveNames; });
    observe<&glDeleteShader>([](GLuint name) { liveNames -= name != 0 ? 1 : 0; });
    observe<&glDeleteSync>([](GLsync fence) { liveNames -= static_cast<std::ptrdiff_t>(fences.erase(fence)); });
    Spy<& glFenceSync>::replacement = [](GLenum condition, GLbitfield flags) {
        return *fences.insert(Spy<&glFenceSync>::real(condition, flags)).first;
    };
    observe<&glDeleteProgram>([](GLuint program) {
        liveNames -= program ? 1 : 0;
        programsYetToDraw.erase(program);
    });
    observe<&glBindBuffer>([](GLenum, GLuint buffer) { highestBufferName = std::max(highestBufferName, buffer); });
}

bool isRefused(std::size_t bytes) {
    const bool refused = bytes > DriverOutOfMemory::smallBytes && largeBuffersLeft && (*largeBuffersLeft)-- <= 0;
    outOfMemoryIsPending |= refused;
    return refused;
}

void bufferDataUnlessOutOfMemory(GLenum target, GLsizeiptr bytes, const void* data, GLenum usage) {
    const bool refused = isRefused(bytes);
    Spy<&glBufferData>::real(target, refused ? 0 : bytes, refused ? nullptr : data, usage);
}

void refuseLargeImages() {
    Spy<& glTexStorage2D>::replacement = [](GLenum target, GLsizei levels, GLenum format, GLsizei width,
                                            GLsizei height) {
        if (format != GL_RGBA8 || !isRefused(std::size_t{4} * width * height))
            Spy<&glTexStorage2D>::real(target, levels, format, width, height);
    };
    Spy<& glTexImage2D>::replacement = [](auto target, auto level, auto format, auto width, auto height, auto... rest) {
        if (format != GL_RGBA8 || !isRefused(std::size_t{4} * width * height))
            Spy<&glTexImage2D>::real(target, level, format, width, height, rest...);
    };
}

void integerOrDisruption(GLenum name, GLint* value) {
    constexpr GLenum gpuDisjoint = 0x8FBB;
    Spy<&glGetIntegerv>::real(name, value);
    if (name == gpuDisjoint && std::exchange(timersAreDisrupted, false)) *value = GL_TRUE;
}

GLenum errorOrOutOfMemory() {
    return std::exchange(outOfMemoryIsPending, false) ? GL_OUT_OF_MEMORY : Spy<&glGetError>::real();
}

/// The engine takes short cuts on llvmpipe. A shard that sets this variable tests the way of every other driver.
const GLubyte* disguisedString(GLenum name) {
    const char* disguise = rendererName != nullptr ? rendererName : std::getenv("SPINDRIFT_DISGUISE");
    return name == GL_RENDERER && disguise != nullptr ? reinterpret_cast<const GLubyte*>(disguise) : glGetString(name);
}

using SpiesByName = std::map<std::string_view, GlLoader::Function (*)(GlLoader::Function)>;

SpiesByName makeSpies() {
    observeTransfers();
    observeDraws();
    observeNames();
    refuseLargeImages();
    Spy<& glGetIntegerv>::replacement = integerOrDisruption;
    observe<&glEnableVertexAttribArray>([](GLuint index) { noteAttributeSlots(index + 1); });
    observe<&glCompileShader>([](auto) { ++traffic.compiles; });
    observe<&glGetBufferSubData, &glReadPixels, &glFinish>([](auto...) { ++traffic.waits; });
    observe<&glGetIntegerv, &glGetIntegeri_v, &glGetInteger64v, &glGetInteger64i_v, &glGetBooleanv, &glGetFloatv,
            &glGetError, &glIsEnabled, &glIsProgram>([](auto...) { ++traffic.queries; });
    Spy<& glLinkProgram>::replacement = linkAndInspect;
    Spy<& glBufferData>::replacement = bufferDataUnlessOutOfMemory;
    Spy<& glGetError>::replacement = errorOrOutOfMemory;
    Spy<& glGetString>::replacement = disguisedString;

#define SPINDRIFT_SPY_ON(name) {#name, &Spy<&(name)>::around},
    return {SPINDRIFT_SPIED_GL_FUNCTIONS(SPINDRIFT_SPY_ON)};
#undef SPINDRIFT_SPY_ON
}

}  // namespace

GlLoader::Function spyingGetProcAddress(const char* name) {
    static const SpiesByName spies = makeSpies();
    const GlLoader::Function function = samples::HeadlessContext::getProcAddress(name);
    const auto found = spies.find(name);
    return function && found != spies.end() ? found->second(function) : function;
}

GlTraffic takeGlTraffic() {
    hasDrawnTriangles = false;
    unflushedVertices = 0;
    return std::exchange(traffic, {});
}

DisguisedRenderer::DisguisedRenderer(const char* name) {
    rendererName = name;
}

DisguisedRenderer::~DisguisedRenderer() {
    rendererName = nullptr;
}

void disruptTimers() {
    timersAreDisrupted = true;
}

void finishGpu() {
    glFinish();
    for (GLsync fence : fences) {
        // Those of a lost context were never deleted.
        if (glIsSync(fence) == GL_TRUE) glClientWaitSync(fence, 0, GL_TIMEOUT_IGNORED);
    }
}

std::ptrdiff_t liveGlNames() {
    return liveNames;
}

std::size_t bytesInGlBuffers() {
    std::size_t bytes = 0;
    for (GLuint name = 1; name <= highestBufferName; ++name) {
        if (!glIsBuffer(name)) continue;
        GLint64 size = 0;
        glBindBuffer(GL_COPY_READ_BUFFER, name);
        glGetBufferParameteri64v(GL_COPY_READ_BUFFER, GL_BUFFER_SIZE, &size);
        bytes += size;
    }
    glBindBuffer(GL_COPY_READ_BUFFER, 0);
    return bytes;
}

DriverOutOfMemory::DriverOutOfMemory(int largeBuffersGranted) {
    largeBuffersLeft = largeBuffersGranted;
}

DriverOutOfMemory::~DriverOutOfMemory() {
    largeBuffersLeft.reset();
    EXPECT_FALSE(std::exchange(outOfMemoryIsPending, false)) << "GL_OUT_OF_MEMORY was left for the host";
}

}  // namespace spindrift::test
