#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Flipbooks);

dvec3 colorOfFrame(int frame) {
    return dvec3(40 * frame + 40, 250 - 50 * frame, 255 * (frame % 2)) * level;
}

/// Makes a particle that lives for 6 s, with a sheet of three by two plain frames.
Emitter flipping(Flipbook book) {
    Image sheet{.width = 12, .height = 8};
    for (int i = 0; i < sheet.width * sheet.height; ++i) {
        const glm::u8vec4 texel(glm::round(colorOfFrame(i / 48 * 3 + i % 12 / 4) / level), 255);
        sheet.rgba.insert(sheet.rgba.end(), {texel.r, texel.g, texel.b, texel.a});
    }
    Emitter emitter = spriteOf(ImageSprite{.file = {.data = std::make_shared<Image>(sheet)}}, 16);
    emitter.birth.lifetime = Range(6);
    book.columns = 3;
    book.rows = 2;
    emitter.look.flipbook = book;
    return emitter;
}

testing::AssertionResult showsFrame(const Picture& picture, const dvec3& color) {
    return picture.matches([&](dvec2 at) { return std::max(std::abs(at.x), std::abs(at.y)) < 8 ? color : dvec3(0); },
                           1);
}

TEST_P(Flipbooks, PlayOnceInALifeInReadingOrder) {
    for (int frame = 0; frame < 6; ++frame) {
        EXPECT_TRUE(showsFrame(render(flipping({}), frame + 0.9), colorOfFrame(frame))) << frame;
    }
}

TEST_P(Flipbooks, TakeNothingFromTheNextFrameAtAnySize) {
    for (const int side : {64, 50, 33}) {
        Image sheet{.width = 3 * side, .height = 3 * side};
        for (int i = 0; i < sheet.width * sheet.height; ++i) {
            const bool isMiddle = i % sheet.width / side == 1 && i / sheet.width / side == 1;
            const glm::u8vec4 texel(isMiddle ? 255 : 0, isMiddle ? 0 : 255, 0, 255);
            sheet.rgba.insert(sheet.rgba.end(), {texel.r, texel.g, texel.b, texel.a});
        }
        for (const float size : {1.0F, 4.0F, 7.3F, 12.0F, 29.0F, 100.0F}) {
            Emitter emitter = spriteOf(ImageSprite{.file = {.data = std::make_shared<Image>(sheet)}}, size);
            emitter.birth.lifetime = Range(9);
            emitter.look.flipbook = Flipbook{.columns = 3, .rows = 3};
            const Picture picture = render(emitter, 4.5);
            EXPECT_GT(picture.light(), size * size / 2);
            EXPECT_TRUE(picture.matches([&](dvec2 at) { return dvec3(picture.at(at.x, at.y).r, 0, 0); }, 1))
                << side << " texels in " << size << " pixels";
        }
    }
}

TEST_P(Flipbooks, LoopOverTheirFramesAtTheirRate) {
    play(flipping({.frames = 5, .fps = 4}));
    advance(0.125);
    for (int frame = 0; frame < 12; ++frame) {
        EXPECT_TRUE(showsFrame(draw(), colorOfFrame(frame % 5))) << frame;
        advance(0.25);
    }
}

TEST_P(Flipbooks, BlendIntoTheNextFrameAndRoundTheLoop) {
    const Emitter emitter = flipping({.frames = 5, .fps = 1, .crossfade = true});
    EXPECT_TRUE(showsFrame(render(emitter, 2.25), glm::mix(colorOfFrame(2), colorOfFrame(3), 0.25)));
    EXPECT_TRUE(showsFrame(render(emitter, 4.75), glm::mix(colorOfFrame(4), colorOfFrame(0), 0.75)));
}

TEST_P(Flipbooks, BlendedOnceReachTheLastFrameAtDeath) {
    EXPECT_TRUE(
        showsFrame(render(flipping({.crossfade = true}), 5.88), glm::mix(colorOfFrame(4), colorOfFrame(5), 0.9)));
}

TEST_P(Flipbooks, StartEvenlyAtAnyFrameAndPlayOnFromIt) {
    constexpr int side = 16;
    const EffectId effect = load(flipping({.fps = 1, .randomStart = true}));
    const auto placeOf = [](int i) { return 16.0F * vec3(glm::ivec3(i % side, i / side, 0)) - vec3(120, 120, 0); };
    for (int i = 0; i < side * side; ++i) play(effect, {.worldFromLocal = placedAt(placeOf(i)), .seed = i});
    advance(0.5);
    const Picture before = draw({flatView({256, 256})});
    advance(2);
    const Picture after = draw({flatView({256, 256})});
    std::array<int, 6> starts{};
    for (int i = 0; i < side * side; ++i) {
        const vec3 at = placeOf(i);
        const auto frame = static_cast<int>(std::lround(before.at(at.x, at.y).r / (40 * level))) - 1;
        ++starts.at(frame);
        EXPECT_TRUE(isColor(after.at(at.x, at.y), colorOfFrame((frame + 2) % 6)));
    }
    for (const int count : starts) EXPECT_NEAR(count, side * side / 6.0, 30);  // This is five standard deviations.
}

}  // namespace
}  // namespace spindrift::test
