#include "effect/memory_guard.hpp"
#include "io/bytes.hpp"
#include "io/files.hpp"
#include "io/number_reader.hpp"
#include "io/probe.hpp"

#include <spindrift/io.hpp>
#include <spindrift/limits.hpp>

#include <algorithm>
#include <cmath>

namespace spindrift::io {
namespace {

/// Reads numbers that are separated by commas or white space.
class Numbers {
public:
    explicit Numbers(std::string_view text) : rest_(withoutByteOrderMark(text)) {}

    Numbers& operator>>(float& number) {
        if (failed_) return *this;
        const std::string_view word =
            atEnd() ? "" : rest_.substr(0, std::find_if(rest_.begin(), rest_.end(), separates) - rest_.begin());
        const std::optional<float> read = reader_.read(word);
        failed_ = !read;
        if (failed_) return *this;
        number = *read;
        rest_.remove_prefix(word.size());
        ++count_;
        return *this;
    }
    Numbers& operator>>(glm::vec3& vector) { return *this >> vector.x >> vector.y >> vector.z; }

    bool failed() const { return failed_; }
    bool atEnd() {
        rest_.remove_prefix(std::find_if_not(rest_.begin(), rest_.end(), separates) - rest_.begin());
        return rest_.empty();
    }
    Error failure() const {
        return {ErrorCode::Syntax, "",
                (rest_.empty() ? "is cut short after " : "has something else than a number after ") +
                    std::to_string(count_) + " numbers"};
    }

private:
    static bool separates(char letter) { return letter == ',' || isSpacing(letter); }

    std::string_view rest_;
    NumberReader reader_;
    std::size_t count_ = 0;
    bool failed_ = false;
};

template <class T>
Result<std::size_t> probeGrid(std::string_view text) {
    if (text.size() > limits::assetFileBytes) return tooLarge(limits::assetFileBytes);
    Numbers numbers(text);
    glm::vec3 size(0);
    if ((numbers >> size).failed()) return numbers.failure();
    const auto isCount = [](float side) { return side >= 1 && side == std::floor(side); };
    if (!isCount(size.x) || !isCount(size.y) || !isCount(size.z)) {
        return Error{ErrorCode::Syntax, "", "must start with its size, as three whole numbers"};
    }
    const double samples = static_cast<double>(size.x) * size.y * size.z;
    if (samples > limits::gridCells) return pastLimit(limits::gridCells, "samples");
    return static_cast<std::size_t>(samples) * sizeof(T);
}

/// `readCorners` reads the part of the header that lies between the size and the samples.
template <class T>
Result<Grid<T>> decodeGrid(std::string_view text, const auto& readCorners) {
    return orOutOfMemory([&]() -> Result<Grid<T>> {
        const Result<std::size_t> bytes = probeGrid<T>(text);
        if (!bytes) return bytes.errors();
        Numbers numbers(text);
        glm::vec3 size(0);
        Grid<T> grid;
        readCorners(numbers >> size, size, grid);
        grid.size = size;
        while (grid.values.size() < *bytes / sizeof(T)) {
            if ((numbers >> grid.values.emplace_back()).failed()) return numbers.failure();
        }
        if (!numbers.atEnd()) return Error{ErrorCode::Syntax, "", "has more samples than its size says"};
        return grid;
    });
}

}  // namespace

Result<std::size_t> probeVectorField(std::string_view text) {
    return probeGrid<glm::vec3>(text);
}

Result<std::size_t> probeDistanceGrid(std::string_view text) {
    return probeGrid<float>(text);
}

Result<VectorField> decodeVectorField(std::string_view text) {
    return decodeGrid<glm::vec3>(
        text, [](Numbers& numbers, const glm::vec3& /*size*/, VectorField& grid) { numbers >> grid.min >> grid.max; });
}

Result<DistanceGrid> decodeDistanceGrid(std::string_view text) {
    return decodeGrid<float>(text, [](Numbers& numbers, const glm::vec3& size, DistanceGrid& grid) {
        float spacing = 0;
        numbers >> grid.min >> spacing;
        grid.max = grid.min + spacing * (size - 1.0F);
    });
}

}  // namespace spindrift::io
