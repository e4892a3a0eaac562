#include "runtime/sorter.hpp"

#include "gl/state_guard.hpp"
#include "runtime/loaded_effect.hpp"

namespace spindrift {

Status Sorter::sort(const Pool& pool, const gl::Batch<glsl::Sprites>& sprites, SceneView& view) {
    const gl::StateGuard guard(order_.next().buffer().context(), gl::StateGuard::Work::Sorting);
    static_assert(sizeof(glsl::Sprites) % sizeof(glm::uvec4) == 0);
    const std::span rows(reinterpret_cast<const glm::uvec4*>(sprites.rows().data()),
                         sprites.rows().size_bytes() / sizeof(glm::uvec4));
    if (Status reserved = rows_.reserve(rows.size(), 0); !reserved) return reserved;
    rows_.next().write(rows);
    rows_.flip();

    const auto items = static_cast<std::uint32_t>(sprites.items());
    if (Status reserved = order_.reserve(items, 0); !reserved) return reserved;
    pool.material.use(pool.material.sortKeys, pool.simulation->records());
    view.bind();
    feedback_.upload(sprites.rows());
    feedback_.run(sprites.draws(), order_.next().buffer(), sizeof(glm::uvec4));
    order_.next().publish(items);
    order_.flip();
    for (std::uint32_t width = 1; width < items; width *= 2) {
        if (Status merged = merge(pool, items, width); !merged) return merged;
    }
    return {};
}

Status Sorter::merge(const Pool& pool, std::uint32_t items, std::uint32_t width) {
    if (Status reserved = order_.reserve(items, 0); !reserved) return reserved;
    merges_.begin({1, items, items});
    merges_.add({0, items, width});
    order_.next().buffer().context().UseProgram(pool.material.sortMerge->get());
    order_.current().bind(orderUnit);
    feedback_.upload(merges_.rows());
    feedback_.run(merges_.draws(), order_.next().buffer(), sizeof(glm::uvec4));
    order_.next().publish(items);
    order_.flip();
    return {};
}

void Sorter::bind() const {
    order_.current().bind(orderUnit);
    rows_.current().bind(rowsUnit);
}

}  // namespace spindrift
