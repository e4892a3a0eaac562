#include "harness/harness.hpp"

#include <set>

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(ColorSources);

const Gradient redToBlue{{0, Color(1, 0, 0, 1)}, {1, Color(0, 0, 1, 1)}};

Emitter squareColoredBy(const ColorSource& source) {
    Emitter emitter = spriteOf(SquareSprite{}, 8);
    emitter.look.colorFrom = source;
    return emitter;
}

/// After a second, eight parents stand in a row, each with a column of five children. All are 12 pixels apart.
Effect columnsColoredBy(const ColorSource& source) {
    Effect effect = effectOf(streamOf(8));
    effect.emitters[0].spawn.duration = 1.01;
    effect.emitters[0].birth.velocity = vec3(96, 0, 0);
    effect.emitters[0].birth.position = {-48, 0, 0};
    effect.emitters[0].look.size = 0;
    Emitter& children = addChildren(effect, {.on = Trigger::Birth, .count = 5, .inheritVelocity = 1}, 10);
    Mesh column;
    for (int row = 0; row < 5; ++row) column.positions.emplace_back(0, 12 * row, 0);
    children.birth.shape = shapeOf(column);
    children.look = squareColoredBy(source).look;
    return effect;
}

TEST_P(ColorSources, PositionIsAcrossABoxThatMovesWithTheInstance) {
    Emitter emitter = squareColoredBy(ColorFromPosition{.min = {-20, -20, -1}, .max = {20, 20, 3}});
    emitter.birth.velocity = vec3(10, -4, 0);
    play(emitter, {.worldFromLocal = placedAt({15, 0, 0})});
    advance(1);
    EXPECT_TRUE(isColor(draw().at(25, -4), {0.75, 0.4, 0.25}));
    advance(2);
    EXPECT_TRUE(isColor(draw().at(45, -12), {1, 0.2, 0.25}));
}

TEST_P(ColorSources, SpeedIsThePresentOne) {
    Emitter emitter = squareColoredBy(ColorFromSpeed{.stops = redToBlue, .min = 2, .max = 12});
    emitter.motion.gravity = {3, 4, 0};
    EXPECT_TRUE(isColor(render(emitter, 0).at(0, 0), {1, 0, 0}));
    EXPECT_TRUE(isColor(render(emitter, 1).at(1, 2), {0.7, 0, 0.3}));
    EXPECT_TRUE(isColor(render(emitter, 4).at(24, 32), {0, 0, 1}));
}

TEST_P(ColorSources, DirectionIsTheAngleFromTheAxis) {
    Emitter graded = squareColoredBy(ColorFromDirection{.stops = redToBlue, .axis = {0, 2, 0}});
    Emitter hued = squareColoredBy(ColorFromDirection{});
    graded.birth.direction = hued.birth.direction = {1, 1, 0};
    EXPECT_TRUE(isColor(render(graded).at(0, 0), {0.75, 0, 0.25}, 1.5));
    EXPECT_TRUE(isColor(render(hued).at(0, 0), {0.5, 1, 0}, 1.5));
    graded.birth.direction = {0, -1, 0};
    EXPECT_TRUE(isColor(render(graded).at(0, 0), {0, 0, 1}));
}

TEST_P(ColorSources, APaletteGivesEachOfItsColorsAndNoOther) {
    const Picture picture =
        render(columnsColoredBy(ColorFromPalette{.colors = {{0.2F, 0, 0, 1}, {0.6F, 0, 0, 1}, {1, 0, 0, 1}}}), 1);
    std::set<long> reds;
    for (int i = 0; i < 40; ++i) {
        const int row = i / 8;
        reds.insert(std::lround(picture.at(12 * (i % 8) - 48, 12 * row).r / level));
    }
    EXPECT_EQ(reds, (std::set<long>{51, 153, 255}));
}

TEST_P(ColorSources, AnOffsetIsSharedBySiblingsAndDiffersBetweenParents) {
    ColorFromPalette palette{.span = 0, .parentOffset = 1};
    for (int i = 1; i <= 16; ++i) palette.colors.emplace_back(i / 16.0, 0, 0, 1);
    for (const ColorSource& source :
         {ColorSource(palette), ColorSource(ColorFromDirection{.stops = redToBlue, .parentOffset = 1})}) {
        const Picture picture = render(columnsColoredBy(source), 1);
        std::set<double> reds;
        for (int x = -48; x < 48; x += 12) {
            reds.insert(picture.at(x, 0).r);
            for (int y = 12; y < 60; y += 12) EXPECT_TRUE(isColor(picture.at(x, y), picture.at(x, 0), 0));
        }
        EXPECT_GE(reds.size(), 3U);
    }
}

}  // namespace
}  // namespace spindrift::test
