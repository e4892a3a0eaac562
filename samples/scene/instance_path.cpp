#include "scene/instance_path.hpp"

#include <glm/ext/matrix_transform.hpp>

#include <cmath>

namespace spindrift::samples {

glm::vec3 InstancePath::positionAt(double seconds) const {
    const auto angle = static_cast<float>(glm::two_pi<double>() * std::fmod(seconds / period, 1.0));
    switch (route) {
        case Route::Line:
            return position + radius * glm::vec3(std::sin(angle), 0, 0);
        case Route::Circle:
            return position + radius * glm::vec3(std::sin(angle), 0, std::cos(angle));
        case Route::FigureOfEight:
            return position + radius * glm::vec3(std::sin(angle), std::sin(2 * angle) / 2, 0);
        case Route::Still:
            break;
    }
    return position;
}

glm::mat4 InstancePath::worldFromLocal(double seconds) const {
    return glm::translate(glm::mat4(1), positionAt(seconds)) * glm::mat4(scale * rotationOf(rotation));
}

glm::mat3 rotationOf(const glm::vec3& degrees) {
    const glm::vec3 radians = glm::radians(degrees);
    const glm::mat4 aboutZ = glm::rotate(glm::mat4(1), radians.z, {0, 0, 1});
    return glm::rotate(glm::rotate(aboutZ, radians.y, {0, 1, 0}), radians.x, {1, 0, 0});
}

}  // namespace spindrift::samples
