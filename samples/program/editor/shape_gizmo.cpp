#include "program/editor/shape_gizmo.hpp"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace spindrift::samples {
namespace {

/// Adds a shape's outline and what can be dragged on it to a gizmo.
struct ShapeVisitor {
    Gizmo& gizmo;
    const GizmoScale& scale;

    void length(const char* name, float& value, const glm::vec3& direction, float share = 1) const {
        gizmo.lengths.push_back({name, &value, gizmo.origin, direction, share});
    }

    template <class Round>
    void radii(Round& shape, const glm::vec3& direction) const {
        length("radius", shape.radius, direction);
        if (shape.innerRadius < shape.radius) length("inner radius", shape.innerRadius, -direction);
    }

    void operator()(PointShape& /*point*/) const {}

    void operator()(LineShape& line) const {
        gizmo.outline.push_back({gizmo.origin + line.from, gizmo.origin + line.to});
        gizmo.directions.insert(gizmo.directions.end(), {&line.from, &line.to});
    }

    void operator()(RectangleShape& rectangle) const {
        const glm::vec2 size = rectangle.size + rectangle.stageShare * scale.stage;
        gizmo.outline.push_back(rectangleAround(gizmo.origin, rectangle.normal, size));
        gizmo.directions.push_back(&rectangle.normal);
        length("width", rectangle.size.x, planeAxes(rectangle.normal)[0], 0.5F);
        length("height", rectangle.size.y, planeAxes(rectangle.normal)[1], 0.5F);
    }

    void operator()(CircleShape& circle) const {
        for (const float radius : {circle.radius, circle.innerRadius}) {
            gizmo.outline.push_back(arcAround(gizmo.origin, circle.normal, radius));
        }
        gizmo.directions.push_back(&circle.normal);
        radii(circle, planeAxes(circle.normal)[0]);
    }

    void operator()(ArcShape& arc) const {
        Polyline rim = arcAround(gizmo.origin, arc.normal, arc.radius, arc.start, arc.angle);
        const Polyline inner = arcAround(gizmo.origin, arc.normal, arc.innerRadius, arc.start, arc.angle);
        rim.insert(rim.end(), inner.rbegin(), inner.rend());
        rim.push_back(rim.front());
        gizmo.outline.push_back(rim);
        gizmo.directions.push_back(&arc.normal);
        radii(arc, arcAround({}, arc.normal, 1, arc.start).front());
    }

    void operator()(BoxShape& box) const {
        addBox(gizmo.outline, gizmo.origin, box.size);
        length("width", box.size.x, {1, 0, 0}, 0.5F);
        length("height", box.size.y, {0, 1, 0}, 0.5F);
        length("depth", box.size.z, {0, 0, 1}, 0.5F);
    }

    void operator()(SphereShape& sphere) const {
        for (const float radius : {sphere.radius, sphere.innerRadius}) addSphere(gizmo.outline, gizmo.origin, radius);
        radii(sphere, {1, 0, 0});
    }

    void operator()(HemisphereShape& dome) const {
        for (const float radius : {dome.radius, dome.innerRadius})
            addDome(gizmo.outline, gizmo.origin, dome.axis, radius);
        gizmo.directions.push_back(&dome.axis);
        radii(dome, planeAxes(dome.axis)[0]);
    }

    void operator()(ConeShape& cone) const {
        const glm::mat3 axes = planeAxes(cone.axis);
        addCone(gizmo.outline, gizmo.origin, cone.axis, cone.height, cone.radius);
        gizmo.directions.push_back(&cone.axis);
        length("height", cone.height, axes[2]);
        gizmo.lengths.push_back({"radius", &cone.radius, gizmo.origin + cone.height * axes[2], axes[0]});
    }

    void operator()(TorusShape& torus) const {
        const glm::mat3 axes = planeAxes(torus.normal);
        for (const float side : {-1.0F, 1.0F}) {
            gizmo.outline.push_back(arcAround(gizmo.origin, torus.normal, torus.radius + side * torus.tube));
            for (int i = 0; i < 2; ++i) {
                gizmo.outline.push_back(
                    arcAround(gizmo.origin + side * torus.radius * axes[i], axes[1 - i], torus.tube));
            }
        }
        gizmo.directions.push_back(&torus.normal);
        length("radius", torus.radius, axes[0]);
        gizmo.lengths.push_back({"tube", &torus.tube, gizmo.origin - torus.radius * axes[0], -axes[0]});
    }

    void operator()(PathShape& path) const {
        Polyline line;
        for (glm::vec3& point : path.points) {
            line.push_back(gizmo.origin + point);
            gizmo.directions.push_back(&point);
        }
        if (path.closed && !line.empty()) line.push_back(line.front());
        gizmo.outline.push_back(line);
    }

    void operator()(ClustersShape& shape) const {
        for (Cluster& cluster : shape.clusters) {
            const float angle = glm::radians(cluster.spread);
            addCone(gizmo.outline, gizmo.origin, cluster.direction, cluster.radius.max * std::cos(angle),
                    cluster.radius.max * std::sin(angle));
            gizmo.directions.push_back(&cluster.direction);
        }
        if (shape.normal) gizmo.directions.push_back(&*shape.normal);
    }

    void operator()(MeshShape& mesh) const {
        if (!mesh.file.data || mesh.file.data->positions.empty()) return;
        Bounds box{mesh.file.data->positions.front(), mesh.file.data->positions.front()};
        for (const glm::vec3& vertex : mesh.file.data->positions)
            box = {glm::min(box.min, vertex), glm::max(box.max, vertex)};
        const glm::vec3 size = box.max - box.min;
        const float longest = std::max({size.x, size.y, size.z});
        const glm::vec3 center = gizmo.origin + mesh.offset;
        if (!mesh.size || longest == 0) return addBox(gizmo.outline, {center + box.min, center + box.max});
        addBox(gizmo.outline, center, size * *mesh.size / longest);
        gizmo.lengths.push_back({"size", &*mesh.size, center, {1, 0, 0}, 0.5F});
    }

    void operator()(ImageShape& image) const {
        const glm::vec2 pixels =
            image.file.data ? glm::vec2(image.file.data->width, image.file.data->height) : glm::vec2(1);
        const glm::vec2 shares = pixels / std::max(pixels.x, pixels.y);
        const glm::vec3 center = gizmo.origin + image.offset;
        gizmo.outline.push_back(rectangleAround(center, {0, 0, 1}, image.size * shares));
        gizmo.lengths.push_back({"size", &image.size, center, {1, 0, 0}, shares.x / 2});
    }
};

void addAim(Gizmo& gizmo, const Birth& birth, float length) {
    // A cone any wider than this says little about the aim, and hides the shape.
    constexpr float widestCone = 90;
    if (birth.outward || birth.speed == Range(0) || birth.spread >= 180) return;
    addArrow(gizmo.outline, gizmo.origin, birth.direction, length);
    if (birth.spread == 0 || birth.spread > widestCone) return;
    const float angle = glm::radians(birth.spread);
    addCone(gizmo.outline, gizmo.origin, birth.direction, length * std::cos(angle), length * std::sin(angle));
}

}  // namespace

Gizmo shapeGizmo(Birth& birth, const GizmoScale& scale) {
    Gizmo gizmo{
        .name = "Shape", .origin = birth.position, .positions = {&birth.position}, .directions = {&birth.direction}};
    if (birth.fanNormal) gizmo.directions.push_back(&*birth.fanNormal);
    std::visit(ShapeVisitor{gizmo, scale}, birth.shape);
    addAim(gizmo, birth, 1.5F * scale.unit);
    if (FollowCircle* const circle = birth.follow ? std::get_if<FollowCircle>(&*birth.follow) : nullptr) {
        gizmo.outline.push_back(arcAround(gizmo.origin, circle->normal, circle->radius));
        gizmo.directions.push_back(&circle->normal);
        gizmo.lengths.push_back({"circle", &circle->radius, gizmo.origin, planeAxes(circle->normal)[1]});
    }
    return gizmo;
}

}  // namespace spindrift::samples
