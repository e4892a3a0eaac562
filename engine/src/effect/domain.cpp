#include "effect/domain.hpp"

#include "effect/text.hpp"

#include <cmath>
#include <string>

namespace spindrift::schema {
namespace {

void refuse(const Bound& bound, const char* closedWords, const char* openWords, Report& report) {
    std::string message = "must be ";
    message += bound.kind == Bound::Kind::Open ? openWords : closedWords;
    message += formatNumber(bound.value);
    if (bound.kind == Bound::Kind::Limit) {
        report.fail(message + ", which is the limit", ErrorCode::LimitExceeded);
    } else {
        report.fail(message);
    }
}

// The bounds are rounded as the value was, or a float that was written as its bound could fall outside it.
template <class T>
bool checkIn(T value, const Domain& domain, Report& report) {
    const auto min = static_cast<T>(domain.min.value);
    const auto max = static_cast<T>(domain.max.value);
    if (!std::isfinite(value)) {
        report.fail("must be a finite number");
    } else if (domain.min.kind == Bound::Kind::Open ? value <= min : value < min) {
        refuse(domain.min, "at least ", "more than ", report);
    } else if (domain.max.kind == Bound::Kind::Open ? value >= max : value > max) {
        refuse(domain.max, "at most ", "less than ", report);
    } else {
        return true;
    }
    return false;
}

}  // namespace

bool checkNumber(double value, const Domain& domain, Report& report) {
    return checkIn(value, domain, report);
}

bool checkNumber(float value, const Domain& domain, Report& report) {
    return checkIn(value, domain, report);
}

bool checkLength(std::size_t items, const Domain& domain, Report& report) {
    if (items < domain.minItems) {
        report.fail("must list at least " + std::to_string(domain.minItems));
    } else if (items > domain.maxItems) {
        report.fail("lists " + std::to_string(items) + ", and the limit is " + std::to_string(domain.maxItems),
                    ErrorCode::LimitExceeded);
    } else {
        return true;
    }
    return false;
}

bool checkText(std::string_view text, Report& report) {
    if (text.size() <= limits::textBytes) return true;
    report.fail("is past the limit of " + std::to_string(limits::textBytes) + " bytes", ErrorCode::LimitExceeded);
    return false;
}

}  // namespace spindrift::schema
