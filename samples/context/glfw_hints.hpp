#pragma once

#include "context/gl_api.hpp"

#include <GLFW/glfw3.h>

namespace spindrift::samples {

/// Asks GLFW to give its next window a context for this API.
inline void hintContext(Api api) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    if (api == Api::Gl) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    } else {
        glfwWindowHint(GLFW_CLIENT_API, GLFW_OPENGL_ES_API);
    }
}

}  // namespace spindrift::samples
