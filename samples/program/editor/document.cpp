#include "program/editor/document.hpp"

#include "files/storage.hpp"
#include "program/editor/properties.hpp"

#include <spindrift/io.hpp>
#include <spindrift/limits.hpp>

#include <algorithm>
#include <utility>

namespace spindrift::samples {
namespace {

constexpr std::size_t maxUndoSteps = 500;

/// Returns the JSON of a sample or an effect file, or nothing if there is none to read.
std::optional<std::string> jsonOf(const std::string& name) {
    if (const Result<std::string_view> sample = sampleText(name)) return std::string(*sample);
    if (isImported(pathFromUtf8(name))) return {};
    Result<std::string> text = readFile(pathFromUtf8(name), limits::effectFileBytes);
    return text ? std::optional(*std::move(text)) : std::nullopt;
}

/// Opens an effect that was refused with these errors, if the inspector can mend them. One that is past a limit stays
/// refused, because the limits on its files' total size are not checked when they are loaded one by one.
Result<OpenedEffect> openDraft(const std::string& text, const std::string& name, const Errors& refusal) {
    const auto isPastLimit = [](const Error& error) { return error.code == ErrorCode::LimitExceeded; };
    Result<Effect> draft = io::parseDraft(text, name);
    if (!draft || draft->emitters.empty() || std::any_of(refusal.begin(), refusal.end(), isPastLimit)) return refusal;
    return OpenedEffect{.effect = *std::move(draft), .files = {pathFromUtf8(name)}};
}

}  // namespace

Result<Document> Document::open(const std::string& name) {
    Document document;
    if (const Status opened = document.read(name); !opened) {
        if (!document.canMendText()) return opened.errors();
        document.name_ = name;
        document.stored_ = {};
        document.stored_.effect.emitters.emplace_back();
        document.stored_.files = {pathFromUtf8(name)};
        document.reloadErrors_ = opened.errors();
    }
    document.current_ = document.storedVersion();
    if (!document.isStoredValid_) document.revalidate();
    return document;
}

void Document::edit(Effect effect) {
    if (effect == current_.effect || !isReadable_) return;
    if (!stepOpen_) beginStep();
    stepOpen_ = true;
    current_.effect = std::move(effect);
    revalidate();
}

void Document::poll() {
    if (watcher_.poll()) reload();
}

Status Document::saveText(const std::string& text) {
    const std::filesystem::path file = pathFromUtf8(name_);
    if (stampOf(file) != faultyStamp_) return Error{ErrorCode::File, {}, "has been changed by another program", name_};
    if (Status written = writeFile(file, text); !written) return written;
    reload();
    return {};
}

void Document::reload() {
    const bool wasReadable = isReadable_;
    // The effects are compared as text, which leaves out what the named files hold: a new texture does not conflict
    // with edits.
    const std::string before = io::toJson(stored_.effect);
    reloadErrors_ = read(name_).errors();
    if (!reloadErrors_.empty()) return;
    const bool rewritten = io::toJson(stored_.effect) != before;
    ++reloads_;
    if (modified_) {
        inConflict_ = inConflict_ || rewritten;
    } else {
        if (rewritten && wasReadable) beginStep();
        current_ = storedVersion();
    }
    revalidate();
}

void Document::revert() {
    if (!isReadable_) return;
    beginStep();
    current_ = storedVersion();
    revalidate();
}

void Document::restoreEdits(Effect effect, std::filesystem::file_time_type madeAt) {
    edit(std::move(effect));
    finishStep();
    inConflict_ = modified_ && !stored_.files.empty() && storedStamp_.time > madeAt;
}

bool Document::isBehindFile() const {
    const std::filesystem::path file = pathFromUtf8(name_);
    std::error_code unknown;
    return inConflict_ || (std::filesystem::exists(file, unknown) && stampOf(file) != storedStamp_);
}

Status Document::saveAs(const std::string& name) {
    if (!isReadable_) return reloadErrors_;
    if (!errors_.empty()) return errors_;
    Status saved = saveEffect(current_.effect, current_.origin, pathFromUtf8(name), storedText_);
    if (!saved) return saved;
    if (Status reopened = read(name); !reopened) return reopened;
    reloadErrors_.clear();
    finishStep();
    current_ = storedVersion();
    revalidate();
    return {};
}

Status Document::read(const std::string& name) {
    // The stamp is taken before reading, so that a change in the meantime is not missed.
    const FileStamp stamp = stampOf(pathFromUtf8(name));
    watcher_.watch(pathFromUtf8(name));
    std::vector<std::filesystem::path> tried;
    Result<OpenedEffect> opened = openSource(name, &tried);
    for (const std::filesystem::path& file : tried) watcher_.watch(file);
    const bool isValid = static_cast<bool>(opened);
    std::optional<std::string> text = jsonOf(name);
    if (!isValid && text) opened = openDraft(*text, name, opened.errors());
    if (!opened) {
        // A text field would cut UTF-16 or binary data off at its first zero byte.
        faultyText_ = text && text->find('\0') == std::string::npos ? std::move(text) : std::nullopt;
        faultyStamp_ = stamp;
        return opened.errors();
    }
    faultyText_.reset();
    name_ = name;
    stored_ = *std::move(opened);
    storedText_ = std::move(text).value_or("");
    isStoredValid_ = isValid;
    isReadable_ = true;
    storedStamp_ = stamp;
    return {};
}

Document::Version Document::storedVersion() const {
    return {stored_.effect, stored_.files.empty() ? std::filesystem::path() : stored_.files.front(), reloads_};
}

void Document::beginStep() {
    finishStep();
    redoStack_.clear();
    undoStack_.push_back(current_);
    if (undoStack_.size() > maxUndoSteps) undoStack_.pop_front();
}

void Document::restoreFrom(std::deque<Version>& from, std::deque<Version>& to) {
    if (from.empty()) return;
    finishStep();
    to.push_back(std::exchange(current_, std::move(from.back())));
    from.pop_back();
    revalidate();
}

Result<std::string> Document::readAssetFile(const std::string& file, bool isConfined) {
    if (Result<std::string> builtIn = readBuiltIn(file); builtIn && current_.origin.empty()) return builtIn;
    const std::filesystem::path path = current_.origin.parent_path() / pathFromUtf8(file);
    watcher_.watch(path);
    if (isConfined) return io::confinedFolderReader(current_.origin.parent_path())(file);
    return readFile(path, limits::assetFileBytes);
}

/// Loads the files that validation finds fault with, as it does when their data is missing. It loads all of them if
/// they may be out of date.
Errors Document::loadFiles() {
    const Errors faults = validate(current_.effect).errors();
    Errors errors;
    for (const auto& [property, path] : filesIn(current_.effect)) {
        const bool isFaulty = hasErrorAt(faults, path);
        if (!isFaulty && current_.reloads == reloads_) continue;
        // An import's texture may have come from within it, and have no file. If it has one, that is in its folder.
        const bool isImportedTexture = !isFaulty && isImported(current_.origin);
        const Status loaded = property.text().empty() ? Error{ErrorCode::File, {}, "needs the name of a file"}
                                                      : io::readAsset(property, [&](const std::string& file) {
                                                            return readAssetFile(file, isImportedTexture);
                                                        });
        if (isImportedTexture) continue;
        for (const Error& error : loaded.errors()) errors.push_back({error.code, path, error.message, property.text()});
    }
    if (errors.empty()) current_.reloads = reloads_;
    return errors;
}

void Document::revalidate() {
    errors_ = loadFiles();
    if (errors_.empty()) errors_ = validate(current_.effect).errors();
    // An invalid effect is stored without the data of its files, so only its text can be compared.
    modified_ =
        isStoredValid_ ? current_.effect != stored_.effect : io::toJson(current_.effect) != io::toJson(stored_.effect);
    inConflict_ = inConflict_ && modified_;
    ++revision_;
}

}  // namespace spindrift::samples
