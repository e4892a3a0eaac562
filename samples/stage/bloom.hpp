#pragma once

#include "stage/screen_shader.hpp"
#include "stage/target.hpp"

#include <array>
#include <memory>
#include <utility>

namespace spindrift::samples {

/// A frame whose bright light bleeds, by blurring it down a pyramid of targets and adding it up again.
class Bloom {
public:
    static Result<std::unique_ptr<Bloom>> create(Api api);
    Bloom(ScreenShader blur, ScreenShader composite) : blur_(std::move(blur)), composite_(std::move(composite)) {}

    Status resize(glm::ivec2 size);
    /// What is to bloom is drawn here.
    const Target& frame() const { return frame_; }
    /// Leaves the destination bound.
    void present(const Destination& destination, float strength) const;

private:
    void blur(const Target& from, const Target& to, float threshold) const;

    ScreenShader blur_;
    ScreenShader composite_;
    Target frame_;
    std::array<Target, 4> pyramid_;
};

}  // namespace spindrift::samples
