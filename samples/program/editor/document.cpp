#include "program/editor/document.hpp"

#include "files/storage.hpp"
#include "program/editor/properties.hpp"

#include <spindrift/io.hpp>
#include <spindrift/limits.hpp>

#include <utility>

namespace spindrift::samples {
namespace {

constexpr std::size_t stepsKept = 500;

}  // namespace

Result<Document> Document::open(const std::string& name) {
    Document document;
    if (const Status opened = document.read(name); !opened) return opened.errors();
    document.now_ = document.storedVersion();
    return document;
}

void Document::edit(Effect effect) {
    if (effect == now_.effect) return;
    if (!stepOpen_) beginStep();
    stepOpen_ = true;
    now_.effect = std::move(effect);
    settle();
}

void Document::poll() {
    if (!watcher_.poll()) return;
    // As text, which leaves out what the named files hold: a new texture is in no conflict with edits.
    const std::string before = io::toJson(stored_.effect);
    reloadErrors_ = read(name_).errors();
    if (!reloadErrors_.empty()) return;
    const bool rewritten = io::toJson(stored_.effect) != before;
    ++reloads_;
    if (modified_) {
        inConflict_ = inConflict_ || rewritten;
    } else {
        if (rewritten) beginStep();
        now_ = storedVersion();
    }
    settle();
}

void Document::revert() {
    beginStep();
    now_ = storedVersion();
    settle();
}

bool Document::isBehindFile() const {
    const std::filesystem::path file = pathFromUtf8(name_);
    std::error_code unknown;
    return inConflict_ || (std::filesystem::exists(file, unknown) && stampOf(file) != storedStamp_);
}

Status Document::saveAs(const std::string& name) {
    if (!errors_.empty()) return errors_;
    if (Status saved = saveEffect(now_.effect, now_.origin, pathFromUtf8(name)); !saved) return saved;
    if (Status reopened = read(name); !reopened) return reopened;
    reloadErrors_.clear();
    finishStep();
    now_ = storedVersion();
    settle();
    return {};
}

Status Document::read(const std::string& name) {
    // Before reading, so that a change in the meantime is not missed.
    const FileStamp stamp = stampOf(pathFromUtf8(name));
    watcher_.watch(pathFromUtf8(name));
    std::vector<std::filesystem::path> tried;
    Result<Opened> opened = openSource(name, &tried);
    for (const std::filesystem::path& file : tried) watcher_.watch(file);
    if (!opened) return opened.errors();
    name_ = name;
    stored_ = *std::move(opened);
    storedStamp_ = stamp;
    return {};
}

Document::Version Document::storedVersion() const {
    return {stored_.effect, stored_.files.empty() ? std::filesystem::path() : stored_.files.front(), reloads_};
}

void Document::beginStep() {
    finishStep();
    future_.clear();
    past_.push_back(now_);
    if (past_.size() > stepsKept) past_.pop_front();
}

void Document::travel(std::deque<Version>& from, std::deque<Version>& to) {
    if (from.empty()) return;
    finishStep();
    to.push_back(std::exchange(now_, std::move(from.back())));
    from.pop_back();
    settle();
}

Result<std::string> Document::readNamed(const std::string& file) {
    if (Result<std::string> builtIn = readBuiltIn(file); builtIn && now_.origin.empty()) return builtIn;
    const std::filesystem::path path = now_.origin.parent_path() / pathFromUtf8(file);
    watcher_.watch(path);
    return readFile(path, limits::assetFileBytes);
}

/// Those that validation finds fault with, as it does for want of data; or all, if they may be out of date.
Errors Document::loadFiles() {
    const Errors faults = validate(now_.effect).errors();
    Errors errors;
    for (const auto& [property, path] : filesIn(now_.effect)) {
        const bool isFaulty = hasErrorAt(faults, path);
        if (!isFaulty && now_.reloads == reloads_) continue;
        const Status loaded =
            property.text().empty()
                ? Error{ErrorCode::File, {}, "needs the name of a file"}
                : io::readAsset(property, [this](const std::string& file) { return readNamed(file); });
        // An import's texture may have come from within it, and have no file.
        if (!isFaulty && isImported(now_.origin)) continue;
        for (const Error& error : loaded.errors()) errors.push_back({error.code, path, error.message, property.text()});
    }
    if (errors.empty()) now_.reloads = reloads_;
    return errors;
}

void Document::settle() {
    errors_ = loadFiles();
    if (errors_.empty()) errors_ = validate(now_.effect).errors();
    modified_ = now_.effect != stored_.effect;
    inConflict_ = inConflict_ && modified_;
    ++revision_;
}

}  // namespace spindrift::samples
