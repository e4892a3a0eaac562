#pragma once

#include <spindrift/export.h>
#include <spindrift/handle.hpp>

#include <cassert>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace spindrift {

/// What kind of thing went wrong. The numbers never change.
enum class ErrorCode {
    InvalidValue = 1,   ///< A value of the wrong type, out of range, or at odds with another.
    UnknownKey = 2,     ///< A key that the format does not have.
    LimitExceeded = 3,  ///< Input past one of the limits in limits.hpp.
    Syntax = 4,         ///< A file that cannot be parsed or decoded.
    File = 5,           ///< A file that cannot be read or written.
    Unsupported = 6,    ///< A newer format, or a feature that this build, mode or driver lacks.
    StaleHandle = 7,    ///< A handle whose effect or instance is gone.
    Shader = 8,         ///< A shader that did not compile or link.
    OutOfMemory = 9,
    ContextLost = 10,
    Gl = 11,  ///< Any other failure of the driver.
};

struct Error {
    ErrorCode code = ErrorCode::InvalidValue;
    std::string path;     ///< The key at fault, such as "emitters[0].birth.speed"; empty if there is none.
    std::string message;  ///< The cause.
    std::string file{};   ///< The file at fault; empty if there is none.
    /// The instance at fault, such as the one that lost births in an update.
    std::optional<InstanceId> instance{};
};

using Errors = std::vector<Error>;

/// One line an error, as "file: path: message", with no newline at the end.
SPINDRIFT_API std::string toString(const Errors& errors);

/// Success, or every problem that was found.
class [[nodiscard]] Status {
public:
    Status() = default;
    Status(Error error) : errors_{std::move(error)} {}
    Status(Errors errors) : errors_(std::move(errors)) {}

    explicit operator bool() const { return errors_.empty(); }
    const Errors& errors() const { return errors_; }
    std::string message() const { return toString(errors_); }

private:
    Errors errors_;
};

/// A value, or every problem that stood in its way. Reading the value of a failure is the caller's bug.
template <class T>
class [[nodiscard]] Result : public Status {
public:
    Result(T value) : value_(std::move(value)) {}
    Result(Error error) : Status(std::move(error)) {}
    Result(Errors errors) : Status(std::move(errors)) { assert(!*this); }

    T& operator*() & { return *operator->(); }
    const T& operator*() const& { return *operator->(); }
    T operator*() && { return std::move(*operator->()); }
    T* operator->() {
        assert(value_);
        return &*value_;
    }
    const T* operator->() const {
        assert(value_);
        return &*value_;
    }

private:
    std::optional<T> value_;
};

}  // namespace spindrift
