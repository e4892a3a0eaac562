#include "effect/report.hpp"

#include <algorithm>
#include <utility>

namespace spindrift {

bool isWithin(std::string_view path, std::string_view parent) {
    if (parent.empty() || path == parent) return true;
    return path.starts_with(parent) && (path[parent.size()] == '.' || path[parent.size()] == '[');
}

Report::Scope::Scope(Report& report, std::string_view key) : report_(report), length_(report.path_.size()) {
    if (length_ > 0) report.path_ += '.';
    report.path_ += key;
}

Report::Scope::Scope(Report& report, std::size_t index) : report_(report), length_(report.path_.size()) {
    report.path_.append(1, '[').append(std::to_string(index)).append(1, ']');
}

void Report::add(Error error) {
    if (full()) return;
    if (errors_.size() == mostErrors) error = {ErrorCode::LimitExceeded, "", "too many errors; the rest are left out"};
    errors_.push_back(std::move(error));
}

void Report::fail(std::string message, ErrorCode code) {
    add({code, path_, std::move(message)});
}

void Report::failAt(std::string_view key, std::string message, ErrorCode code) {
    const Scope scope(*this, key);
    fail(std::move(message), code);
}

bool Report::passed(std::string_view key) {
    const Scope scope(*this, key);
    const auto isUnderKey = [this](const Error& error) { return isWithin(error.path, path_); };
    return !full() && std::none_of(errors_.begin(), errors_.end(), isUnderKey);
}

}  // namespace spindrift
