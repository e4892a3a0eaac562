#pragma once

namespace spindrift {

/// The integral of a rate over an instance's time. It makes no jump when a parameter or an edit changes the rate.
class Phase {
public:
    void setRate(double rate, double now) {
        if (hasRate_) offset_ += (rate_ - rate) * now;
        rate_ = rate;
        hasRate_ = true;
    }
    double rate() const { return rate_; }
    double at(double time) const { return rate_ * time + offset_; }
    /// Gives the time in which the present rate alone would have added up to the same.
    double equivalentTime(double time) const { return time + offset_ / rate_; }

private:
    double rate_ = 0;
    double offset_ = 0;
    bool hasRate_ = false;
};

}  // namespace spindrift
