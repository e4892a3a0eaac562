#include "effect/outline.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace spindrift {
namespace {

Bounds boxOf(const Mesh& mesh) {
    Bounds box{mesh.positions.front(), mesh.positions.front()};
    for (const glm::vec3& position : mesh.positions) box = {glm::min(box.min, position), glm::max(box.max, position)};
    return box;
}

/// For a Shape or a MorphTarget.
void cutDown(auto& shape) {
    const auto* mesh = std::get_if<MeshShape>(&shape);
    const auto* image = std::get_if<ImageShape>(&shape);
    if (mesh == nullptr && image == nullptr) return;
    const Bounds box = mesh != nullptr ? extentOf(*mesh) : extentOf(*image);
    shape = MeshShape{{"", std::make_shared<const Mesh>(Mesh{{box.min, box.max}})}};
}

template <class T>
void replace(Asset<T>& asset, T data) {
    asset.data = std::make_shared<const T>(std::move(data));
}

const glm::vec3& longestOf(const std::vector<glm::vec3>& vectors) {
    return *std::max_element(vectors.begin(), vectors.end(),
                             [](const glm::vec3& a, const glm::vec3& b) { return glm::dot(a, a) < glm::dot(b, b); });
}

void cutDownGrids(Motion& motion) {
    for (Force& force : motion.forces) {
        if (auto* field = std::get_if<FieldForce>(&force)) {
            replace(field->file, {.size = glm::uvec3(1), .values = {longestOf(field->file.data->values)}});
        }
    }
    for (Collider& collider : motion.colliders) {
        if (auto* field = std::get_if<HeightFieldCollider>(&collider)) {
            const auto [low, high] =
                std::minmax_element(field->file.data->values.begin(), field->file.data->values.end());
            replace(field->file, {{2, 1}, {*low, *high}});
        } else if (auto* volume = std::get_if<VolumeCollider>(&collider)) {
            replace(volume->file, {glm::uvec3(1), volume->file.data->min, volume->file.data->max, {0}});
        }
    }
}

}  // namespace

Fit fitOf(const MeshShape& shape) {
    if (!shape.size) return {1, shape.offset};
    const Bounds box = boxOf(*shape.file.data);
    const glm::vec3 sides = box.max - box.min;
    const float longest = std::max({sides.x, sides.y, sides.z});
    const float scale = longest > 0 ? *shape.size / longest : 1;
    return {scale, shape.offset - scale * 0.5F * (box.min + box.max)};
}

Fit fitOf(const ImageShape& shape) {
    const Image& image = *shape.file.data;
    return {shape.size / static_cast<float>(std::max(image.width, image.height)), shape.offset};
}

Bounds extentOf(const MeshShape& shape) {
    const Bounds box = boxOf(*shape.file.data);
    const Fit fit = fitOf(shape);
    return {fit.scale * box.min + fit.shift, fit.scale * box.max + fit.shift};
}

Bounds extentOf(const ImageShape& shape) {
    const Image& image = *shape.file.data;
    const glm::vec3 half = 0.5F * fitOf(shape).scale * glm::vec3(image.width, image.height, 0);
    return {shape.offset - half, shape.offset + half};
}

Effect outlineOf(Effect effect) {
    for (Emitter& emitter : effect.emitters) {
        cutDown(emitter.birth.shape);
        cutDownGrids(emitter.motion);
        if (auto& mesh = emitter.look.mesh) replace(mesh->file, {{longestOf(mesh->file.data->positions)}});
        if (!emitter.motion.morph) continue;
        for (MorphTarget& target : emitter.motion.morph->targets) cutDown(target);
    }
    return effect;
}

}  // namespace spindrift
