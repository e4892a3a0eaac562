#pragma once

#include <spindrift/spindrift.hpp>

#include <vector>

/// The scene's particles: a fire, a flock of wisps, and bursts of stars. A failure ends the program.
class Effects {
public:
    /// Reads the effect files from the working directory. The texture must outlive the object.
    explicit Effects(unsigned starTexture);

    /// `heat` scales the fire's height.
    void update(double seconds, float heat);
    void draw(const spindrift::View& view);

    spindrift::Statistics statistics() const { return engine_.statistics(); }

private:
    spindrift::EffectId load(const char* file);
    void burstOverStone(int stone);

    spindrift::Engine engine_;
    spindrift::EffectId stars_;
    spindrift::InstanceId flame_;
    std::vector<spindrift::InstanceId> wisps_;
    double time_ = 0;
    int bursts_ = 0;
};
