#pragma once

#include "program/editor/gizmos.hpp"

#include <spindrift/view.hpp>

#include <optional>
#include <string>
#include <vector>

// These functions lay a gizmo's handles out on the screen, and change the gizmo as a drag of one of them says.
namespace spindrift::samples {

/// Maps between a gizmo's space and places in the window, whose y runs down.
class Projection {
public:
    struct Ray {
        glm::vec3 origin;
        glm::vec3 direction;
    };

    /// The view fills the rectangle that has this top left corner and size.
    Projection(const View& view, const glm::mat4& worldFromSpace, glm::vec2 corner, glm::vec2 size);

    /// Returns nothing for a point behind the camera.
    std::optional<glm::vec2> project(const glm::vec3& point) const;
    /// Returns the lines that are left once what is behind the camera is cut away.
    std::vector<std::vector<glm::vec2>> project(const Polyline& line) const;
    Ray rayThrough(glm::vec2 place) const;
    /// Returns the length that one unit of the window covers at this point.
    float unitsPerPixel(const glm::vec3& point) const;

private:
    glm::vec2 placeOf(const glm::vec4& clip) const;

    glm::mat4 clipFromSpace_;
    glm::dmat4 spaceFromClip_;
    glm::vec2 corner_;
    glm::vec2 size_;
};

enum class Tool { Move, Turn, Size };

struct Handle {
    Tool tool = Tool::Move;
    /// For a move or a turn this is the axis, where 3 moves in the plane that faces the camera. For a size it is an
    /// index into Gizmo::lengths.
    int index = 0;
    std::string name;
    std::vector<glm::vec2> line;  ///< It is where the handle can be taken, in the window. A knob is a single point.
};

/// Arrows and rings are `reach` pixels long at any distance.
std::vector<Handle> handlesOf(const Gizmo& gizmo, Tool tool, const Projection& projection, float reach);
/// Returns the nearest handle within so many pixels, or null.
const Handle* handleAt(const std::vector<Handle>& handles, glm::vec2 place, float tolerance);

struct Drag {
    glm::vec2 from;
    glm::vec2 to;
    float reach;  ///< This is as for handlesOf.
    /// Lengths snap to this, and turns to 15 degrees. With none, the results are only rounded to about a pixel.
    std::optional<float> snap{};
};

/// Changes what the gizmo points to, which must be as it was when the drag began.
void dragHandle(const Gizmo& gizmo, const Handle& handle, const Projection& projection, const Drag& drag);

}  // namespace spindrift::samples
