#pragma once

#include "level.hpp"
#include "settings.hpp"

#include <spindrift/spindrift.hpp>

#include <span>
#include <vector>

/// The game's particles. It reads their files from the folder `effects`. A failure ends the game.
class Effects {
public:
    /// Starts to load the effects, and places them in the level.
    Effects(const Game& game, const Settings& settings);

    void continueLoading();
    /// Returns the share of the effects that are ready, from 0 to 1.
    float loadedShare() const;

    void shiftOrigin(const glm::vec3& offset);
    /// Follows the game to its present time, `seconds` after the last update. It relaunches a rocket that has burnt
    /// out.
    void update(Game& game, const spindrift::View& player, double seconds);

    /// Draws every instance on the view's layers.
    void draw(const spindrift::View& view);
    /// These two draw the instances on either side of the pane, as the player sees it.
    void drawBeyondGlass(const spindrift::View& view);
    void drawBeforeGlass(const spindrift::View& view);

    spindrift::Statistics statistics() const { return engine_.statistics(); }

private:
    spindrift::EffectId load(const std::string& name);
    spindrift::InstanceId play(spindrift::EffectId effect, const spindrift::PlayOptions& options);
    void placeInLevel(const Game& game);
    void launchRocket(const Game& game);
    void shoot(const Game& game, const Hit& hit);
    void playSounds(const Game& game);
    void sortByGlass(const Game& game);

    spindrift::Engine engine_;
    std::vector<spindrift::EffectId> effects_;
    spindrift::EffectId rocketEffect_;
    spindrift::InstanceId rocket_;
    spindrift::InstanceId impacts_;
    spindrift::InstanceId rain_;
    spindrift::InstanceId weapon_;
    spindrift::InstanceId marker_;
    std::vector<spindrift::InstanceId> instances_;  ///< Those beyond the glass come first.
    std::size_t beyondGlass_ = 0;
    int shots_ = 0;
};
