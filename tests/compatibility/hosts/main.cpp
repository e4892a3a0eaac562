// Gives the hosts of version 1 a context, and runs them. usage: spindrift_v1_hosts FOLDER_OF_EFFECTS
#include "context/framebuffer.hpp"
#include "context/headless_context.hpp"

#include <cstdio>
#include <cstdlib>

int runCppHost(GLADloadfunc getProcAddress, const char* folder);
extern "C" int runCHost(GLADloadfunc getProcAddress, const char* folder);

int main(int count, char** words) {
    using namespace spindrift::samples;
    if (count != 2) return EXIT_FAILURE;
    const auto context = HeadlessContext::create(Api::Gl);
    const auto target = context ? Framebuffer::create({64, 64}) : context.errors();
    if (!target) {
        std::fprintf(stderr, "%s\n", target.message().c_str());
        return EXIT_FAILURE;
    }
    const int failures =
        runCppHost(HeadlessContext::getProcAddress, words[1]) + runCHost(HeadlessContext::getProcAddress, words[1]);
    if (failures > 0) return EXIT_FAILURE;
    std::puts("Both hosts passed.");
}
