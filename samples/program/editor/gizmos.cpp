#include "program/editor/gizmos.hpp"

#include "program/editor/shape_gizmo.hpp"

namespace spindrift::samples {
namespace {

/// Returns the gizmo of a point that is measured from a base.
Gizmo pointGizmo(const std::string& name, Gizmo::Role role, Space space, glm::vec3& point, const glm::vec3& base = {}) {
    return {.name = name, .role = role, .space = space, .origin = base + point, .positions = {&point}};
}

void placeAt(Gizmo& gizmo, glm::vec3& position) {
    gizmo.origin = position;
    gizmo.positions = {&position};
}

void addRadius(Gizmo& gizmo, float& radius, const glm::vec3& direction = {1, 0, 0}) {
    gizmo.lengths.push_back({"radius", &radius, gizmo.origin, direction});
}

void addSides(Gizmo& gizmo, glm::vec3& size, const glm::vec3& shares, const glm::mat3& axes = glm::mat3(1)) {
    int axis = 0;
    for (const char* const name : {"width", "height", "depth"}) {
        gizmo.lengths.push_back({name, &size[axis], gizmo.origin, axes[axis], shares[axis]});
        ++axis;
    }
}

/// Shows a turn about an axis.
void addSwirl(Gizmo& gizmo, glm::vec3& axis, float radius) {
    constexpr float degreesShown = 320;
    const glm::mat3 axes = planeAxes(axis);
    gizmo.outline.push_back(arcAround(gizmo.origin, axis, radius, -degreesShown, degreesShown));
    addCone(gizmo.outline, gizmo.origin + radius * (axes[0] + axes[1] / 6.0F), -axes[1], radius / 6, radius / 18);
    addArrow(gizmo.outline, gizmo.origin - radius * axes[2], axis, 2 * radius);
    gizmo.directions.push_back(&axis);
}

template <class Sample>
void addGrid(Gizmo& gizmo, const Asset<Grid<Sample>>& file, glm::vec3& position, float& scale) {
    placeAt(gizmo, position);
    if (!file.data) return;
    addBox(gizmo.outline, {position + scale * file.data->min, position + scale * file.data->max});
    const float halfWidth = (file.data->max.x - file.data->min.x) / 2;
    gizmo.lengths.push_back({"scale", &scale, position, {1, 0, 0}, halfWidth});
}

/// The gizmo starts at the emitter's position, for the forces that have none of their own.
struct ForceVisitor {
    Gizmo& gizmo;
    float unit;

    void operator()(AttractorForce& force) const {
        placeAt(gizmo, force.position);
        if (force.falloff == ForceFalloff::None) return addSphere(gizmo.outline, force.position, unit / 5);
        addSphere(gizmo.outline, force.position, force.radius);
        addRadius(gizmo, force.radius);
    }

    void operator()(RadialForce& /*force*/) const {
        for (int axis = 0; axis < 3; ++axis) {
            for (const float side : {-1.0F, 1.0F})
                addArrow(gizmo.outline, gizmo.origin, side * glm::mat3(1)[axis], unit);
        }
    }

    void operator()(TangentialForce& force) const { addSwirl(gizmo, force.axis, unit); }

    void operator()(VortexForce& force) const {
        placeAt(gizmo, force.position);
        addSwirl(gizmo, force.axis, force.radius);
        addRadius(gizmo, force.radius, planeAxes(force.axis)[0]);
    }

    /// The noise fills all space, so one wave of it is shown, which the pattern's offset moves.
    void operator()(CurlForce& force) const {
        placeAt(gizmo, force.offset);
        const float quarterWave = force.frequency > 0 ? 0.25F / force.frequency : unit;
        for (const float side : {-1.0F, 1.0F}) {
            const glm::vec3 center = force.offset + glm::vec3(side * quarterWave, 0, 0);
            gizmo.outline.push_back(arcAround(center, {0, 0, 1}, quarterWave, 0, side * 180));
        }
    }

    void operator()(FieldForce& force) const { addGrid(gizmo, force.file, force.position, force.scale); }
};

struct ColliderVisitor {
    Gizmo& gizmo;
    float unit;

    void operator()(PlaneCollider& plane) const {
        placeAt(gizmo, plane.point);
        gizmo.outline.push_back(rectangleAround(plane.point, plane.normal, glm::vec2(6 * unit)));
        addArrow(gizmo.outline, plane.point, plane.normal, unit);
        gizmo.directions.push_back(&plane.normal);
    }

    void operator()(SphereCollider& sphere) const {
        placeAt(gizmo, sphere.center);
        addSphere(gizmo.outline, sphere.center, sphere.radius);
        addRadius(gizmo, sphere.radius);
    }

    void operator()(BoxCollider& box) const {
        placeAt(gizmo, box.center);
        addBox(gizmo.outline, box.center, box.size, rotationOf(box.rotation));
        addSides(gizmo, box.size, glm::vec3(0.5F), rotationOf(box.rotation));
        gizmo.eulerDegrees = &box.rotation;
    }

    void operator()(CapsuleCollider& capsule) const {
        gizmo.origin = (capsule.from + capsule.to) / 2.0F;
        gizmo.positions = gizmo.orbiters = {&capsule.from, &capsule.to};
        addCapsule(gizmo.outline, capsule.from, capsule.to, capsule.radius);
        addRadius(gizmo, capsule.radius, planeAxes(capsule.to - capsule.from)[0]);
    }

    void operator()(HeightFieldCollider& field) const {
        placeAt(gizmo, field.position);
        addBox(gizmo.outline, field.position + glm::vec3(0, field.size.y / 2, 0), field.size);
        addSides(gizmo, field.size, {0.5F, 1, 0.5F});
    }

    void operator()(VolumeCollider& volume) const { addGrid(gizmo, volume.file, volume.position, volume.scale); }
    void operator()(DepthCollider& /*depth*/) const {}
};

std::string numbered(const char* name, std::size_t index) {
    return name + (" " + std::to_string(index + 1));
}

void addShapePoints(std::vector<Gizmo>& gizmos, Birth& birth) {
    const auto add = [&](const std::string& name, glm::vec3& point) {
        gizmos.push_back(pointGizmo(name, Gizmo::Role::Birth, Space::Local, point, birth.position));
    };
    if (LineShape* const line = std::get_if<LineShape>(&birth.shape)) {
        add("Line start", line->from);
        add("Line end", line->to);
    }
    if (PathShape* const path = std::get_if<PathShape>(&birth.shape)) {
        for (std::size_t i = 0; i < path->points.size(); ++i) add(numbered("Point", i), path->points[i]);
    }
}

void addGuide(std::vector<Gizmo>& gizmos, Guide& guide, const glm::vec3& start) {
    if (guide.target) gizmos.push_back(pointGizmo("Guide target", Gizmo::Role::Force, guide.space, *guide.target));
    for (std::size_t i = 0; i < guide.path.size(); ++i) {
        gizmos.push_back(
            pointGizmo(numbered("Guide point", i), Gizmo::Role::Force, Space::Local, guide.path[i], start));
        if (i > 0) gizmos.back().outline = {{start + guide.path[i - 1], start + guide.path[i]}};
    }
}

void addColliders(std::vector<Gizmo>& gizmos, std::vector<Collider>& colliders, float unit) {
    for (std::size_t i = 0; i < colliders.size(); ++i) {
        const Space space = std::visit([](const auto& collider) { return collider.surface.space; }, colliders[i]);
        Gizmo gizmo{numbered("Collider", i), Gizmo::Role::Collider, space};
        std::visit(ColliderVisitor{gizmo, unit}, colliders[i]);
        if (!gizmo.positions.empty()) gizmos.push_back(gizmo);
        if (CapsuleCollider* const capsule = std::get_if<CapsuleCollider>(&colliders[i])) {
            gizmos.push_back(pointGizmo(gizmo.name + " start", gizmo.role, space, capsule->from));
            gizmos.push_back(pointGizmo(gizmo.name + " end", gizmo.role, space, capsule->to));
        }
    }
}

}  // namespace

std::vector<Gizmo> gizmosOf(Emitter& emitter, const GizmoScale& scale) {
    Motion& motion = emitter.motion;
    std::vector<Gizmo> gizmos{shapeGizmo(emitter.birth, scale)};
    addShapePoints(gizmos, emitter.birth);
    for (std::size_t i = 0; i < motion.forces.size(); ++i) {
        const Space space = std::visit([](const auto& force) { return force.space; }, motion.forces[i]);
        gizmos.push_back({numbered("Force", i), Gizmo::Role::Force, space, emitter.birth.position});
        std::visit(ForceVisitor{gizmos.back(), scale.unit}, motion.forces[i]);
    }
    if (motion.orbit) {
        gizmos.push_back(pointGizmo("Orbit", Gizmo::Role::Force, Space::Local, motion.orbit->center));
        addSwirl(gizmos.back(), motion.orbit->axis, scale.unit);
    }
    if (motion.guide) addGuide(gizmos, *motion.guide, emitter.birth.position);
    if (std::optional<Beam>& beam = emitter.look.beam) {
        gizmos.push_back(pointGizmo("Beam end", Gizmo::Role::Force, beam->space, beam->to));
    }
    addColliders(gizmos, motion.colliders, scale.unit);
    return gizmos;
}

Gizmo instanceGizmo(InstancePath& path, const GizmoScale& scale) {
    constexpr int pieces = 64;
    Gizmo gizmo = pointGizmo("Instance", Gizmo::Role::Instance, Space::World, path.position);
    gizmo.eulerDegrees = &path.rotation;
    gizmo.lengths.push_back({"scale", &path.scale, path.position, {0, 1, 0}, 2 * scale.unit});
    if (path.route == InstancePath::Route::Still) return gizmo;
    addRadius(gizmo, path.radius);
    gizmo.outline.emplace_back();
    for (int i = 0; i <= pieces; ++i) gizmo.outline.back().push_back(path.positionAt(path.period * i / pieces));
    return gizmo;
}

}  // namespace spindrift::samples
