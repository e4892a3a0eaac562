#pragma once

#include <spindrift/result.hpp>

#include <gtest/gtest.h>

#include <string>
#include <string_view>

namespace spindrift::test {

/// Holds if there is exactly one error, at `path`, with `words` in its message.
inline testing::AssertionResult refused(const Status& status, std::string_view path, std::string_view words,
                                        ErrorCode code = ErrorCode::InvalidValue) {
    if (status.errors().size() == 1) {
        const Error& error = status.errors().front();
        if (error.path == path && error.message.find(words) != std::string::npos && error.code == code) {
            return testing::AssertionSuccess();
        }
    }
    return testing::AssertionFailure() << "wanted one error at " << path << " that says " << words << ", got:\n"
                                       << status.message();
}

}  // namespace spindrift::test
