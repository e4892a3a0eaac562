#pragma once

#include <spindrift/result.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace spindrift {

/// Whether `path` is `parent` or leads through it. The empty path is the whole effect.
SPINDRIFT_API bool isWithin(std::string_view path, std::string_view parent);

/// Collects errors during a walk over an effect, and gives each the path at which the walk stands.
class SPINDRIFT_API Report {
public:
    /// After this many errors, one more says that the rest are left out.
    static constexpr std::size_t mostErrors = 100;

    /// Extends the path while it lives, by a key (or a run of them, "birth.speed") or by an index.
    class Scope {
    public:
        Scope(Report& report, std::string_view key);
        Scope(Report& report, std::size_t index);
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() { report_.path_.resize(length_); }

    private:
        Report& report_;
        std::size_t length_;
    };

    void add(Error error);  ///< Keeps the path that the error has.
    void fail(std::string message, ErrorCode code = ErrorCode::InvalidValue);
    void failAt(std::string_view key, std::string message, ErrorCode code = ErrorCode::InvalidValue);

    /// Whether `key` and all under it have passed so far. A rule asks before it computes with those values.
    bool passed(std::string_view key);
    bool full() const { return errors_.size() > mostErrors; }
    const Errors& errors() const { return errors_; }

private:
    std::string path_;
    Errors errors_;
};

}  // namespace spindrift
