#include "context/gl_api.hpp"

#include <algorithm>
#include <array>

namespace spindrift::samples {

const char* versionName(Api api) {
    return api == Api::Gl ? "GL 3.3" : "GLES 3.0";
}

Status loadGl(Api api, GLADloadfunc getProcAddress) {
    const int version = api == Api::Gl ? gladLoadGL(getProcAddress) : gladLoadGLES2(getProcAddress);
    if (version == 0) return Error{ErrorCode::Gl, {}, std::string("cannot load the functions of ") + versionName(api)};
    return {};
}

Renderer currentRenderer() {
    static constexpr std::array softwareNames{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
    const std::string name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    const auto inName = [&](const char* word) { return name.find(word) != std::string::npos; };
    return {name, std::any_of(softwareNames.begin(), softwareNames.end(), inName)};
}

}  // namespace spindrift::samples
