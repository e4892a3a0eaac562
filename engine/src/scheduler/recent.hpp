#pragma once

namespace spindrift {

/// Covers every value that was noted within the last `memory` seconds, in constant space. It keeps two periods and
/// starts a new one when the older has aged out, so a value lingers for about twice that time.
template <class T, class Merge>
class Recent {
public:
    void note(const T& value, double now, double memory) {
        if (!noted_ || now - periodStart_ >= memory) {
            older_ = noted_ ? newer_ : value;
            newer_ = value;
            periodStart_ = now;
        }
        newer_ = Merge{}(newer_, value);
        noted_ = true;
    }
    T value() const { return Merge{}(older_, newer_); }

    /// Applies a change to all that it remembers.
    void change(const auto& apply) {
        apply(older_);
        apply(newer_);
    }

private:
    T older_{};
    T newer_{};
    double periodStart_ = 0;
    bool noted_ = false;
};

}  // namespace spindrift
