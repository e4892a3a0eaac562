#pragma once

#include <spindrift/spindrift.h>
#include <spindrift/result.hpp>

namespace spindrift::c {

/// Makes the error for a required pointer that is null.
Error nullArgument(const char* argument);

/// Makes the failure of a call that has no error list, and so reports only a code.
inline Status refusal(ErrorCode code) {
    return Error{code, "", ""};
}

/// Returns the code of a status. A failure also goes to `errors`, unless that is null.
SpindriftResult deliver(const Status& status, SpindriftErrors** errors);

/// Delivers the exception that is being handled.
SpindriftResult deliverException(SpindriftErrors** errors) noexcept;

/// Runs work that returns a Status, and lets no exception out.
SpindriftResult guarded(SpindriftErrors** errors, const auto& work) noexcept {
    if (errors != nullptr) *errors = nullptr;
    try {
        return deliver(work(), errors);
    } catch (...) {
        return deliverException(errors);
    }
}

/// Runs work on an engine as `guarded` does. A null engine is an error.
SpindriftResult withEngine(auto* engine, SpindriftErrors** errors, const auto& work) noexcept {
    return guarded(errors, [&]() -> Status {
        if (engine == nullptr) return nullArgument("engine");
        return work(engine->engine);
    });
}

/// Clears a result that the caller may not have asked for, so that a failure leaves null or a stale handle.
void clear(auto* result) {
    if (result != nullptr) *result = {};
}

}  // namespace spindrift::c
