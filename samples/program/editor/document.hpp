#pragma once

#include "program/editor/watcher.hpp"
#include "scene/catalogue.hpp"

#include <deque>
#include <filesystem>
#include <optional>
#include <string>

namespace spindrift::samples {

/// An effect that is being edited, with its history and its file. Names are UTF-8, as for openSource.
class Document {
public:
    /// An effect file opens whatever is wrong in it, so that it can be mended. This fails for a file that cannot be
    /// read at all, and for an import with an error.
    static Result<Document> open(const std::string& name);

    const std::string& name() const { return name_; }
    /// Returns the file to which the names in effect() are relative. It is empty for a built-in sample.
    const std::filesystem::path& origin() const { return current_.origin; }
    /// Returns the effect with its edits, so it need not be valid.
    const Effect& effect() const { return current_.effect; }
    /// Returns what is wrong with effect().
    const Errors& errors() const { return errors_; }
    /// The revision grows whenever effect() may have changed.
    std::size_t revision() const { return revision_; }
    bool modified() const { return modified_; }
    /// Returns the effect as it was last read. It may be invalid, and lack the data of its files.
    const OpenedEffect& stored() const { return stored_; }

    /// Returns false until the file's text has been understood once. Meanwhile effect() is blank, and cannot be edited.
    bool isReadable() const { return isReadable_; }
    /// Returns whether the fault is in the file's text, such as a syntax error. reloadErrors() says what it is.
    bool canMendText() const { return faultyText_.has_value(); }
    /// Returns that text, and needs canMendText().
    const std::string& faultyText() const { return *faultyText_; }
    /// Replaces the file with this text and reloads it, unless another program has changed it since it was read.
    Status saveText(const std::string& text);

    /// Replaces the effect, and loads any file that it newly names. All edits until finishStep are one step for undo.
    void edit(Effect effect);
    void finishStep() { stepOpen_ = false; }
    bool canUndo() const { return !undoStack_.empty(); }
    bool canRedo() const { return !redoStack_.empty(); }
    void undo() { restoreFrom(undoStack_, redoStack_); }
    void redo() { restoreFrom(redoStack_, undoStack_); }

    /// Reloads whatever has changed on disk. A changed effect file becomes a step for undo or, if there are unsaved
    /// edits, a conflict.
    void poll();
    /// Says why the last reading of the file failed, and is empty if it did not.
    const Errors& reloadErrors() const { return reloadErrors_; }
    /// Returns whether both effect() and the file have changed. keepEdits or revert resolves the conflict.
    bool inConflict() const { return inConflict_; }
    void keepEdits() { inConflict_ = false; }
    /// Takes edits that were made before this document was opened, as one step for undo. They are in conflict if the
    /// file has been written since that time.
    void restoreEdits(Effect effect, std::filesystem::file_time_type madeAt);
    /// Goes back to stored(), as a step for undo.
    void revert();

    /// Returns false for a built-in sample and for an import, which can only be saved under another name.
    bool hasOwnFile() const { return !stored_.files.empty() && !stored_.imported; }
    /// Returns whether the file holds changes that effect() lacks, and that keepEdits has not waived.
    bool isBehindFile() const;
    /// Writes the file, which becomes the document's own. A failure changes nothing.
    Status saveAs(const std::string& name);

private:
    struct Version {
        Effect effect;
        std::filesystem::path origin;  ///< The effect's file names are relative to this file, as for saveEffect.
        std::size_t reloads = 0;       ///< This was the value of reloads_ when its files were read.
    };

    Document() = default;

    Status read(const std::string& name);
    void reload();
    Version storedVersion() const;
    void beginStep();
    void restoreFrom(std::deque<Version>& from, std::deque<Version>& to);
    Result<std::string> readAssetFile(const std::string& file, bool isConfined);
    Errors loadFiles();
    void revalidate();

    std::string name_;
    OpenedEffect stored_;
    std::string storedText_;  ///< A save keeps its comments and layout. It is empty for an import.
    FileStamp storedStamp_;
    bool isStoredValid_ = false;
    bool isReadable_ = false;
    std::optional<std::string> faultyText_;
    FileStamp faultyStamp_;
    Watcher watcher_;
    Errors reloadErrors_;
    std::size_t reloads_ = 0;
    bool inConflict_ = false;

    Version current_;
    std::deque<Version> undoStack_;
    std::deque<Version> redoStack_;
    bool stepOpen_ = false;
    Errors errors_;
    std::size_t revision_ = 0;
    bool modified_ = false;
};

}  // namespace spindrift::samples
