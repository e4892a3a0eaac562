#include "compose/alias_table.hpp"
#include "compose/values.hpp"
#include "effect/reach.hpp"

#include <cmath>

namespace spindrift {
namespace {

float hollowShare(float innerRadius, float radius, float dimensions) {
    return radius > 0 ? std::pow(innerRadius / radius, dimensions) : 0;
}

/// Fills in a shape's settings and gives its number.
struct ShapeWriter {
    Recipe& recipe;
    glsl::ShapeSettings& out = recipe.settings.birth.shape;

    int operator()(const PointShape&) const { return glsl::shapePoint; }
    int operator()(const LineShape& line) const {
        out.corner = line.from;
        out.size = line.to - line.from;
        return glsl::shapeLine;
    }
    int operator()(const RectangleShape& rectangle) const {
        out.size = {rectangle.size, 0};
        out.stageShare = rectangle.stageShare;
        out.axis = unit(rectangle.normal);
        return glsl::shapeRectangle;
    }
    int operator()(const CircleShape& circle) const {
        out.radius = circle.radius;
        out.hollow = hollowShare(circle.innerRadius, circle.radius, 2);
        out.axis = unit(circle.normal);
        return glsl::shapeCircle;
    }
    int operator()(const BoxShape& box) const {
        out.size = box.size;
        return glsl::shapeBox;
    }
    int operator()(const SphereShape& sphere) const {
        out.radius = sphere.radius;
        out.hollow = hollowShare(sphere.innerRadius, sphere.radius, 3);
        return glsl::shapeSphere;
    }
    int operator()(const ConeShape& cone) const {
        out.radius = cone.radius;
        out.height = cone.height;
        out.axis = unit(cone.axis);
        return glsl::shapeCone;
    }
    int operator()(const ClustersShape& shape) const {
        recipe.features.shapeIsFlat = shape.normal.has_value();
        out.axis = unit(shape.normal.value_or(glm::vec3(0, 1, 0)));
        out.wobble = shape.wobble;
        out.lobes = shape.lobes;

        std::vector<double> weights;
        for (const Cluster& cluster : shape.clusters) weights.push_back(cluster.weight);
        const std::vector<Odds> odds = aliasTable(weights);
        for (std::size_t i = 0; i < odds.size(); ++i) {
            const Cluster& cluster = shape.clusters[i];
            recipe.table.emplace_back(glm::floatBitsToUint(odds[i].keep), odds[i].alias,
                                      glm::floatBitsToUint(pack(cluster.radius)));
            recipe.table.push_back(
                glm::floatBitsToUint(glm::vec4(unit(cluster.direction), cluster.spread * turnsPerDegree)));
        }
        recipe.settings.birth.choices = static_cast<glsl::uint>(odds.size());
        return glsl::shapeClusters;
    }
    /// A mesh or an image.
    int operator()(const MorphTarget& source) const {
        addSources(recipe, {&source, 1});
        return glsl::shapeSource;
    }
};

}  // namespace

void addShape(Recipe& recipe, const Shape& shape) {
    recipe.features.shape = std::visit(ShapeWriter{recipe}, shape);
}

}  // namespace spindrift
