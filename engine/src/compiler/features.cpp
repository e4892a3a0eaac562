#include "compiler/features.hpp"

#include <array>

namespace spindrift::glsl {
namespace {

constexpr int featureWords = 24;  // Settings has six uvec4 for them.
constexpr int bitsPerWord = 32;

/// A run of bits within one word.
struct BitField {
    int word = 0;
    int shift = 0;
    int bits = 0;
};

struct BitFields {
#define SPINDRIFT_MEMBER(Type, name, ...) BitField name;
    SPINDRIFT_FEATURES(SPINDRIFT_MEMBER)
#undef SPINDRIFT_MEMBER
};

/// Each feature goes into the first word that has room for it. If none has, this does not compile.
constexpr BitFields bitFields = [] {
    std::array<int, featureWords> used{};
    const auto place = [&used](int bits) {
        int word = 0;
        while (used.at(word) + bits > bitsPerWord) ++word;
        used[word] += bits;
        return BitField{word, used[word] - bits, bits};
    };
#define SPINDRIFT_PLACE(Type, name, bits, ...) place(bits),
    return BitFields{SPINDRIFT_FEATURES(SPINDRIFT_PLACE)};
#undef SPINDRIFT_PLACE
}();

// A curve packs `hasEnd` first, then its number of stops, its easing and the place of its first stop. A dynamic curve
// is never known to be uniform, since that test would cost as much as it saves.
constexpr int stopCountBits = 7;
constexpr int easingShift = 1 + stopCountBits;
constexpr int easingBits = 5;
constexpr int firstStopShift = easingShift + easingBits;

uint toBits(int value) {
    return static_cast<uint>(value);
}

uint toBits(const Curve& curve) {
    return toBits(curve.firstStop << firstStopShift | curve.easing << easingShift | curve.stops << 1 |
                  static_cast<int>(curve.hasEnd));
}

std::string literal(bool value) {
    return value ? "true" : "false";
}

std::string literal(int value) {
    return std::to_string(value);
}

std::string literal(const Curve& curve) {
    return "Curve(" + literal(curve.hasEnd) + ", " + literal(curve.firstStop) + ", " + literal(curve.stops) + ", " +
           literal(curve.isUniform) + ", " + literal(curve.easing) + ")";
}

std::string extract(const BitField& field) {
    return "((settings.features" + literal(field.word / 4) + "[" + literal(field.word % 4) + "] >> " +
           literal(field.shift) + "u) & " + literal((1 << field.bits) - 1) + "u)";
}

std::string unpack(std::string_view type, const BitField& field) {
    if (type != "Curve") return std::string(type) + extract(field);
    const auto [word, shift, bits] = field;
    return "Curve(bool" + extract({word, shift, 1}) + ", int" +
           extract({word, shift + firstStopShift, bits - firstStopShift}) + ", int" +
           extract({word, shift + 1, stopCountBits}) + ", false, int" +
           extract({word, shift + easingShift, easingBits}) + ")";
}

}  // namespace

/// Parents and particles with a pose are few, and each layout of theirs would need programs of its own. So they all
/// have the one layout that holds both, and only the program that can apply forces.
Features tierOf(Features features) {
    if (!features.isParent && !features.keepsBirthAxes) return features;
    features.isParent = features.pathIsFollowed = features.keepsBirthAxes = true;
    if (features.hasOrbit) return features;
    features.takesSubsteps = true;
    features.forceCount = 1;
    return features;
}

DynamicFeatures dynamicInSimulation(const Features& f) {
#define SPINDRIFT_COLUMN(Type, name, bits, inSimulation, inDrawing) (inSimulation),
    return {SPINDRIFT_FEATURES(SPINDRIFT_COLUMN)};
#undef SPINDRIFT_COLUMN
}

DynamicFeatures dynamicInDrawing(const Features& f) {
#define SPINDRIFT_COLUMN(Type, name, bits, inSimulation, inDrawing) (inDrawing),
    return {SPINDRIFT_FEATURES(SPINDRIFT_COLUMN)};
#undef SPINDRIFT_COLUMN
}

Features constantsAmong(Features features, const DynamicFeatures& dynamic) {
#define SPINDRIFT_CLEAR(Type, name, ...) \
    if (dynamic.name) features.name = {};
    SPINDRIFT_FEATURES(SPINDRIFT_CLEAR)
#undef SPINDRIFT_CLEAR
    return features;
}

void widenFeatures(Features& constants, DynamicFeatures& dynamic, const Features& otherConstants,
                   const DynamicFeatures& otherDynamic) {
#define SPINDRIFT_WIDEN(Type, name, ...) dynamic.name |= otherDynamic.name || constants.name != otherConstants.name;
    SPINDRIFT_FEATURES(SPINDRIFT_WIDEN)
#undef SPINDRIFT_WIDEN
    constants = constantsAmong(constants, dynamic);
}

void packFeatures(const Features& features, Settings& settings) {
    std::array<uvec4, featureWords / 4> texels{};
    const auto pack = [&](uint bits, const BitField& field) {
        texels[field.word / 4][field.word % 4] |= bits << field.shift;
    };
#define SPINDRIFT_PACK(Type, name, ...) pack(toBits(features.name), bitFields.name);
    SPINDRIFT_FEATURES(SPINDRIFT_PACK)
#undef SPINDRIFT_PACK
    settings.features0 = texels[0];
    settings.features1 = texels[1];
    settings.features2 = texels[2];
    settings.features3 = texels[3];
    settings.features4 = texels[4];
    settings.features5 = texels[5];
}

std::string declareFeatures(const Features& features, const DynamicFeatures& dynamic) {
    std::string text;
    const auto declare = [&](const char* type, const char* name, bool isDynamic, const BitField& field, auto value) {
        const std::string head = std::string(type) + " " + name;
        text += isDynamic ? head + "() { return " + unpack(type, field) + "; }\n"
                          : "const " + head + " = " + literal(value) + ";\n";
    };
#define SPINDRIFT_DECLARE(Type, name, ...) declare(#Type, #name, dynamic.name, bitFields.name, features.name);
    SPINDRIFT_FEATURES(SPINDRIFT_DECLARE)
#undef SPINDRIFT_DECLARE
    return text;
}

}  // namespace spindrift::glsl
