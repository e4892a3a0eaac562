#include "files/effect_text.hpp"
#include "files/for_each_asset.hpp"
#include "files/png.hpp"
#include "files/storage.hpp"
#include "scene/catalogue.hpp"

#include <spindrift/io.hpp>

#include <algorithm>
#include <type_traits>

namespace spindrift::samples {
namespace {

namespace fs = std::filesystem;

/// Makes the files that an effect names reachable from its new place.
class Relocation {
public:
    Relocation(fs::path from, fs::path to) : from_(std::move(from)), to_(std::move(to)) {}

    /// Returns the name by which the saved effect reaches the asset. An asset that is not on disk is written beside it.
    template <class T>
    Result<std::string> nameFor(const Asset<T>& asset) {
        std::string name = asset.file;
        std::replace(name.begin(), name.end(), '\\', '/');
        const fs::path path = pathFromUtf8(name);
        if (const Result<std::string> builtIn = readBuiltIn(name); builtIn && from_.empty()) {
            return writeBeside(path.filename(), *builtIn);
        }
        std::error_code unknown;
        const bool isOnDisk = fs::is_regular_file(from_.parent_path() / path, unknown);
        if constexpr (std::is_same_v<T, Image>) {
            // An imported texture may be a TIFF, or may have come from within the file in spite of its name.
            if (!isOnDisk || isImported(from_)) {
                const Result<std::string> png = encodePng(*asset.data);
                return png ? writeBeside(to_.stem() += "-sprite.png", *png) : png;
            }
        }
        if (!isOnDisk) return Error{ErrorCode::File, {}, "is named by the effect, but is no longer there", asset.file};
        return path.is_absolute() || isInPlace() ? asset.file : relativeNameOf(from_.parent_path() / path);
    }

    /// Removes the files that it has made.
    void undo() const {
        std::error_code ignored;
        for (const fs::path& file : made_) fs::remove(file, ignored);
    }

private:
    static fs::path folderOf(const fs::path& file) {
        std::error_code failure;
        const fs::path folder = fs::canonical(file.parent_path() / ".", failure);
        return failure ? file.parent_path() : folder;
    }

    bool isInPlace() const { return folderOf(from_) == folderOf(to_); }

    std::string relativeNameOf(const fs::path& file) const {
        return toUtf8((folderOf(file) / file.filename()).lexically_proximate(folderOf(to_)).generic_u8string());
    }

    /// Writes the bytes under the first of name.ext, name-2.ext and so on that is free, or reuses one that already
    /// holds them.
    Result<std::string> writeBeside(const fs::path& wanted, const std::string& bytes) {
        for (int number = 1;; ++number) {
            fs::path name = wanted.stem();
            (name += number == 1 ? "" : "-" + std::to_string(number)) += wanted.extension();
            const fs::path file = to_.parent_path() / name;
            if (std::error_code unknown; !fs::exists(fs::symlink_status(file, unknown))) {
                if (const Status written = writeFile(file, bytes); !written) return written.errors();
                made_.push_back(file);
                return toUtf8(name);
            }
            if (const Result<std::string> held = readFile(file, bytes.size()); held && *held == bytes) {
                return toUtf8(name);
            }
        }
    }

    fs::path from_;
    fs::path to_;
    std::vector<fs::path> made_;
};

}  // namespace

Status saveEffect(const Effect& effect, const fs::path& from, const fs::path& to, std::string_view text) {
    if (isImported(to)) return Error{ErrorCode::File, {}, "cannot hold an effect; name a .json file", toUtf8(to)};
    Status status = validate(effect);
    Relocation relocation(from, to);
    Effect saved = effect;
    for (Emitter& emitter : saved.emitters) {
        forEachAsset(emitter, [&](auto& asset) {
            if (!status) return;
            const Result<std::string> name = relocation.nameFor(asset);
            if (name) asset.file = *name;
            status = name.errors();
        });
    }
    if (status) status = writeFile(to, revisedText(text, saved));
    if (!status) relocation.undo();
    return status;
}

}  // namespace spindrift::samples
