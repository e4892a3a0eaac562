#pragma once

#include "program/editor/watcher.hpp"
#include "scene/catalogue.hpp"

#include <deque>
#include <filesystem>
#include <string>

namespace spindrift::samples {

/// An effect that is being edited, with its history and its file. Names are UTF-8, as for openSource.
class Document {
public:
    static Result<Document> open(const std::string& name);

    const std::string& name() const { return name_; }
    /// Returns the effect with its edits, so it need not be valid.
    const Effect& effect() const { return current_.effect; }
    /// Returns what is wrong with effect().
    const Errors& errors() const { return errors_; }
    /// The revision grows whenever effect() may have changed.
    std::size_t revision() const { return revision_; }
    bool modified() const { return modified_; }
    /// Returns the effect as it was last read without error.
    const OpenedEffect& stored() const { return stored_; }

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
    /// Says why the last reload failed, and is empty if it did not.
    const Errors& reloadErrors() const { return reloadErrors_; }
    /// Returns whether both effect() and the file have changed. keepEdits or revert resolves the conflict.
    bool inConflict() const { return inConflict_; }
    void keepEdits() { inConflict_ = false; }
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
    Version storedVersion() const;
    void beginStep();
    void restoreFrom(std::deque<Version>& from, std::deque<Version>& to);
    Result<std::string> readAssetFile(const std::string& file, bool isConfined);
    Errors loadFiles();
    void revalidate();

    std::string name_;
    OpenedEffect stored_;
    FileStamp storedStamp_;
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
