#include "doctor/doctor.hpp"

#include "doctor/checks.hpp"

#include <algorithm>
#include <sstream>

namespace spindrift::samples {
namespace {

CheckResult runCheck(const Check& check, Rig& rig) {
    CheckResult result{check.name, false, {}};
    try {
        const Deviation found = check.run(rig);
        std::ostringstream detail;
        detail.precision(2);
        detail << "off by " << found.error << " " << found.unit << ", of " << found.tolerance << " allowed";
        result = {check.name, found.error <= found.tolerance, detail.str()};
    } catch (const Refusal& refusal) {
        result.detail = refusal.what();
    }
    if (const GLenum error = glGetError(); error != GL_NO_ERROR)
        result = {check.name, false, "GL error " + std::to_string(error)};
    return result;
}

}  // namespace

bool Diagnosis::passed() const {
    return std::all_of(checks.begin(), checks.end(), [](const CheckResult& check) { return check.passed; });
}

Diagnosis diagnose(const GlLoader& loader) {
    const auto text = [](GLenum name) { return reinterpret_cast<const char*>(glGetString(name)); };
    Diagnosis diagnosis{currentRenderer(), text(GL_VENDOR), text(GL_VERSION)};
    Rig rig(loader);
    for (const std::vector<Check>& checks : {motionChecks(), pictureChecks()}) {
        for (const Check& check : checks) diagnosis.checks.push_back(runCheck(check, rig));
    }
    return diagnosis;
}

}  // namespace spindrift::samples
