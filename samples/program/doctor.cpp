#include "doctor/doctor.hpp"

#include "context/headless_context.hpp"
#include "program/commands.hpp"

#include <iostream>

namespace spindrift::samples {

Status doctor(const DoctorOptions& options) {
    const Result<HeadlessContext> context = HeadlessContext::create(options.api);
    if (!context) return context.errors();
    Diagnosis diagnosis = diagnose(HeadlessContext::getProcAddress);
    if (!options.quick && diagnosis.passed()) diagnosis.timings = timePaths(HeadlessContext::getProcAddress);
    std::cout << (options.json ? toJson(diagnosis) : toText(diagnosis)) << std::flush;

    Errors failures;
    for (const CheckResult& check : diagnosis.checks) {
        if (!check.passed) failures.push_back({ErrorCode::Gl, {}, "the check \"" + check.name + "\" failed"});
    }
    return failures;
}

}  // namespace spindrift::samples
