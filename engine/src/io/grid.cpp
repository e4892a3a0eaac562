#include "effect/memory_guard.hpp"
#include "io/files.hpp"

#include <spindrift/io.hpp>
#include <spindrift/limits.hpp>

#include <algorithm>
#include <cmath>
#include <locale>
#include <sstream>

namespace spindrift::io {
namespace {

/// Numbers between commas or white space.
class Numbers {
public:
    explicit Numbers(std::string_view text) {
        std::string spaced(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0));
        std::replace(spaced.begin(), spaced.end(), ',', ' ');
        stream_.str(spaced);
        stream_.imbue(std::locale::classic());
    }

    Numbers& operator>>(float& number) {
        double read = 0;
        if (stream_ >> read) ++count_;
        number = static_cast<float>(std::clamp(read, -1e30, 1e30));
        return *this;
    }
    Numbers& operator>>(glm::vec3& vector) { return *this >> vector.x >> vector.y >> vector.z; }

    bool failed() const { return stream_.fail(); }
    bool atEnd() { return (stream_ >> std::ws).eof(); }
    Error failure() const {
        return {ErrorCode::Syntax, "",
                (stream_.eof() ? "is cut short after " : "has something else than a number after ") +
                    std::to_string(count_) + " numbers"};
    }

private:
    std::istringstream stream_;
    std::size_t count_ = 0;
};

/// `readCorners` takes what stands between the size and the samples.
template <class T>
Result<Grid<T>> decodeGrid(std::string_view text, const auto& readCorners) {
    return orOutOfMemory([&]() -> Result<Grid<T>> {
        if (text.size() > limits::assetFileBytes) return tooLarge(limits::assetFileBytes);
        Numbers numbers(text);
        glm::vec3 size(0);
        Grid<T> grid;
        readCorners(numbers >> size, size, grid);
        if (numbers.failed()) return numbers.failure();
        const auto isCount = [](float side) { return side >= 1 && side == std::floor(side); };
        if (!isCount(size.x) || !isCount(size.y) || !isCount(size.z)) {
            return Error{ErrorCode::Syntax, "", "must start with its size, as three whole numbers"};
        }
        const double samples = static_cast<double>(size.x) * size.y * size.z;
        if (samples > limits::gridCells) {
            return Error{ErrorCode::LimitExceeded, "",
                         "is past the limit of " + std::to_string(limits::gridCells) + " samples"};
        }
        grid.size = size;
        while (static_cast<double>(grid.values.size()) < samples) {
            if ((numbers >> grid.values.emplace_back()).failed()) return numbers.failure();
        }
        if (!numbers.atEnd()) return Error{ErrorCode::Syntax, "", "has more samples than its size says"};
        return grid;
    });
}

}  // namespace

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
