#include "c/errors.hpp"

#include "c/objects.hpp"
#include "effect/memory_guard.hpp"

#include <exception>

using namespace spindrift;

struct SpindriftErrors {
    Errors list;
    std::string text;
};

namespace {

constexpr SpindriftResult toC(ErrorCode code) {
    return static_cast<SpindriftResult>(code);
}

static_assert(toC(ErrorCode::InvalidValue) == SPINDRIFT_ERROR_INVALID_VALUE);
static_assert(toC(ErrorCode::UnknownKey) == SPINDRIFT_ERROR_UNKNOWN_KEY);
static_assert(toC(ErrorCode::LimitExceeded) == SPINDRIFT_ERROR_LIMIT_EXCEEDED);
static_assert(toC(ErrorCode::Syntax) == SPINDRIFT_ERROR_SYNTAX);
static_assert(toC(ErrorCode::File) == SPINDRIFT_ERROR_FILE);
static_assert(toC(ErrorCode::Unsupported) == SPINDRIFT_ERROR_UNSUPPORTED);
static_assert(toC(ErrorCode::StaleHandle) == SPINDRIFT_ERROR_STALE_HANDLE);
static_assert(toC(ErrorCode::Shader) == SPINDRIFT_ERROR_SHADER);
static_assert(toC(ErrorCode::OutOfMemory) == SPINDRIFT_ERROR_OUT_OF_MEMORY);
static_assert(toC(ErrorCode::ContextLost) == SPINDRIFT_ERROR_CONTEXT_LOST);
static_assert(toC(ErrorCode::Gl) == SPINDRIFT_ERROR_GL);

const Error* find(const SpindriftErrors* errors, size_t index) {
    return index < spindriftErrorCount(errors) ? &errors->list[index] : nullptr;
}

const char* textOf(const Error* error, std::string Error::*part) {
    return error != nullptr ? (error->*part).c_str() : "";
}

/// Turns the exception that is being handled into an error. It throws std::bad_alloc if there is no memory to do so.
Status describeException() {
    constexpr auto unexpected = static_cast<ErrorCode>(SPINDRIFT_ERROR_UNEXPECTED);
    try {
        return orOutOfMemory([]() -> Status { throw; });
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& exception) {
        return Error{unexpected, "", exception.what()};
    } catch (...) {
        return Error{unexpected, "", "an unknown exception was thrown"};
    }
}

}  // namespace

namespace spindrift::c {

Error nullArgument(const char* argument) {
    return {ErrorCode::InvalidValue, argument, "must not be null"};
}

SpindriftResult deliver(const Status& status, SpindriftErrors** errors) {
    if (status) return SPINDRIFT_OK;
    if (errors != nullptr) *errors = new SpindriftErrors{status.errors(), status.message()};
    return toC(status.errors().front().code);
}

SpindriftResult deliverException(SpindriftErrors** errors) noexcept {
    try {
        return deliver(describeException(), errors);
    } catch (const std::bad_alloc&) {
        return SPINDRIFT_ERROR_OUT_OF_MEMORY;  // There is no room even to say so.
    }
}

}  // namespace spindrift::c

const char* spindriftErrorsText(const SpindriftErrors* errors) {
    return errors != nullptr ? errors->text.c_str() : "";
}

size_t spindriftErrorCount(const SpindriftErrors* errors) {
    return errors != nullptr ? errors->list.size() : 0;
}

SpindriftResult spindriftErrorCode(const SpindriftErrors* errors, size_t index) {
    const Error* error = find(errors, index);
    return error != nullptr ? toC(error->code) : SPINDRIFT_OK;
}

const char* spindriftErrorFile(const SpindriftErrors* errors, size_t index) {
    return textOf(find(errors, index), &Error::file);
}

const char* spindriftErrorPath(const SpindriftErrors* errors, size_t index) {
    return textOf(find(errors, index), &Error::path);
}

const char* spindriftErrorMessage(const SpindriftErrors* errors, size_t index) {
    return textOf(find(errors, index), &Error::message);
}

SpindriftInstanceId spindriftErrorInstance(const SpindriftErrors* errors, size_t index) {
    const Error* error = find(errors, index);
    return error != nullptr && error->instance ? c::pack(*error->instance) : 0;
}

void spindriftDestroyErrors(SpindriftErrors* errors) {
    delete errors;
}
