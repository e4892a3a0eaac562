#include "gl/batch.hpp"

#include <gtest/gtest.h>

#include <random>

namespace spindrift {
namespace {

struct Job {
    std::uint32_t offset;
    std::uint32_t count;
    std::size_t number;
};

TEST(Batch, CoversJobsOfAnySizesInOneDrawWithLittlePadding) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 200; ++trial) {
        std::vector<std::uint32_t> counts(1 + random() % 300);
        gl::Workload work;
        for (std::uint32_t& count : counts)
            work.add(count = 1 + static_cast<std::uint32_t>(random()) % (1U << (random() % 16)));
        gl::Batch<Job> batch;
        batch.begin(work);
        for (std::size_t i = 0; i < counts.size(); ++i) batch.add({0, counts[i], i});

        ASSERT_EQ(batch.draws().size(), 1U);
        EXPECT_LE(batch.items(), work.items + work.items / 4);
        EXPECT_LE(batch.rows().size(), 5 * counts.size());
        std::vector<std::uint32_t> covered(counts.size());
        for (const Job& row : batch.rows()) {
            ASSERT_EQ(row.offset, covered[row.number]);
            covered[row.number] = std::min(row.count, row.offset + batch.draws()[0].itemsPerRow);
        }
        EXPECT_EQ(covered, counts);
    }
}

TEST(Batch, PiecesCoverADrawOnceAndInOrder) {
    for (const gl::Draw draw : {gl::Draw{2, 1, 25}, gl::Draw{0, 3, 11}, gl::Draw{5, 7, 3}, gl::Draw{1, 4, 10}}) {
        std::uint32_t next = draw.firstRow * draw.itemsPerRow;
        gl::forEachPiece(draw, 10, [&](const gl::Draw& piece) {
            EXPECT_EQ(piece.firstRow * draw.itemsPerRow + piece.firstItem, next);
            EXPECT_TRUE(piece.rows == 1 || piece.itemsPerRow == draw.itemsPerRow);
            EXPECT_LE(piece.rows * piece.itemsPerRow, 10U);
            next += piece.rows * piece.itemsPerRow;
        });
        EXPECT_EQ(next, (draw.firstRow + draw.rows) * draw.itemsPerRow);
    }
}

}  // namespace
}  // namespace spindrift
