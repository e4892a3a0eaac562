#pragma once

#include <glm/mat4x4.hpp>

/// Returns the position of the top of a stone in the circle. Numbers past the last stone wrap round.
glm::vec3 stoneTop(int stone);

/// The host's own renderer: a circle of stones round a hearth, lit by its fire. It knows nothing of particles, and
/// sets its GL state only once. Its GL objects last as long as the context.
class Stones {
public:
    Stones();

    void draw(const glm::mat4& clipFromWorld, float firelight) const;

private:
    void drawBox(const glm::vec3& center, const glm::vec3& size, float turn) const;

    unsigned program_ = 0;
};
