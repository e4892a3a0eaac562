#include "io/designer/binary_plist.hpp"

#include "io/bytes.hpp"
#include "io/files.hpp"

#include <spindrift/limits.hpp>

#include <plist/plist.h>

#include <cstdlib>
#include <memory>

namespace spindrift::io::designer {
namespace {

/// Objects may be shared, and libplist copies one for each use, recursively and without a limit. A few hundred bytes
/// could fill all memory, so the references are followed here first. Any other damage is left for libplist to find.
class ExpansionCheck {
public:
    ExpansionCheck(std::string_view bytes, std::size_t maxObjects)
        : bytes_(bytes), trailer_(bytes.substr(bytes.size() - trailerBytes)), maxObjects_(maxObjects) {}

    static constexpr std::size_t trailerBytes = 32;

    Status run() { return visit(number(trailer_, 16, 8), 0); }

private:
    /// Reads a big-endian number of any length. Only its low 32 bits can matter in a file that is within the limits.
    static std::size_t number(std::string_view bytes, std::uint64_t at, std::size_t length) {
        const std::size_t low = std::min<std::size_t>(length, 4);
        return bigEndianAt(bytes, static_cast<std::size_t>(at + length - low), low);
    }

    Status visit(std::uint64_t object, std::size_t depth) {
        enum Type : std::size_t { Data = 4, Ascii = 5, Utf16 = 6, Array = 10, Dictionary = 13 };
        if (++objects_ > maxObjects_) return pastLimit(maxObjects_, "objects");
        if (depth > limits::effectFileNesting) return pastLimit(limits::effectFileNesting, "levels of nesting");
        const std::size_t offsetBytes = number(trailer_, 6, 1);
        const std::size_t referenceBytes = number(trailer_, 7, 1);
        std::uint64_t at = number(bytes_, number(trailer_, 24, 8) + object * offsetBytes, offsetBytes);

        // A marker holds a type and a length. A length of 15 means that the true one follows, as an integer object.
        const std::size_t type = number(bytes_, at, 1) / 16;
        std::uint64_t length = number(bytes_, at++, 1) % 16;
        if (length == 15) {
            const std::size_t lengthBytes = std::size_t{1} << number(bytes_, at++, 1) % 16;
            length = number(bytes_, at, lengthBytes);
            at += lengthBytes;
        }
        if (type >= Data && type <= Utf16 && (textBytes_ += length) > limits::effectFileBytes)
            return tooLarge(limits::effectFileBytes);
        const std::uint64_t references = type == Dictionary                   ? 2 * length
                                         : type >= Array && type < Dictionary ? length
                                                                              : 0;
        for (std::uint64_t i = 0; i < references; ++i) {
            if (Status within = visit(number(bytes_, at + i * referenceBytes, referenceBytes), depth + 1); !within)
                return within;
        }
        return {};
    }

    std::string_view bytes_;
    std::string_view trailer_;
    std::size_t maxObjects_;
    std::size_t objects_ = 0;
    std::uint64_t textBytes_ = 0;
};

}  // namespace

Result<std::string> xmlOfBinaryPlist(std::string_view bytes, std::size_t maxObjects) {
    const Error damaged{ErrorCode::Syntax, "", "is a binary property list that is damaged or cut short"};
    if (bytes.size() < ExpansionCheck::trailerBytes) return damaged;
    if (const Status within = ExpansionCheck(bytes, maxObjects).run(); !within) return within.errors();

    plist_t root = nullptr;
    plist_from_bin(bytes.data(), static_cast<std::uint32_t>(bytes.size()), &root);
    const std::unique_ptr<void, void (*)(plist_t)> rootOwner(root, plist_free);
    char* xml = nullptr;
    std::uint32_t length = 0;
    if (root != nullptr) plist_to_xml(root, &xml, &length);
    const std::unique_ptr<char, void (*)(void*)> xmlOwner(xml, std::free);
    if (xml == nullptr) return damaged;
    return std::string(xml, length);
}

}  // namespace spindrift::io::designer
