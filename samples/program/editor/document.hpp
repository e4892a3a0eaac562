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
    /// With the edits, so it need not be valid.
    const Effect& effect() const { return now_.effect; }
    /// What is wrong with effect().
    const Errors& errors() const { return errors_; }
    /// Grows whenever effect() may have changed.
    std::size_t revision() const { return revision_; }
    bool modified() const { return modified_; }
    /// As it was last read without error.
    const Opened& stored() const { return stored_; }

    /// Loads any file that is newly named. Edits are one step for undo until finishStep.
    void edit(Effect effect);
    void finishStep() { stepOpen_ = false; }
    bool canUndo() const { return !past_.empty(); }
    bool canRedo() const { return !future_.empty(); }
    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }

    /// Reloads whatever has changed on disk. A new effect file is a step for undo or, if modified, a conflict.
    void poll();
    /// Why the last reload failed; empty if it did not.
    const Errors& reloadErrors() const { return reloadErrors_; }
    /// Whether both effect() and the file have changed. One of the next two settles it.
    bool inConflict() const { return inConflict_; }
    void keepEdits() { inConflict_ = false; }
    /// Goes back to stored(), as a step for undo.
    void revert();

    /// False for a built-in sample and an import, which can only be saved under another name.
    bool hasOwnFile() const { return !stored_.files.empty() && !stored_.imported; }
    /// Whether its file holds changes that effect() lacks, and that keepEdits has not waived.
    bool isBehindFile() const;
    /// Writes the file, which is its own from then on. A failure changes nothing.
    Status saveAs(const std::string& name);

private:
    struct Version {
        Effect effect;
        std::filesystem::path origin;  ///< What its files are named from, as for saveEffect.
        std::size_t reloads = 0;       ///< The count when it read them.
    };

    Document() = default;

    Status read(const std::string& name);
    Version storedVersion() const;
    void beginStep();
    void travel(std::deque<Version>& from, std::deque<Version>& to);
    Result<std::string> readNamed(const std::string& file);
    Errors loadFiles();
    void settle();

    std::string name_;
    Opened stored_;
    FileStamp storedStamp_;
    Watcher watcher_;
    Errors reloadErrors_;
    std::size_t reloads_ = 0;
    bool inConflict_ = false;

    Version now_;
    std::deque<Version> past_;
    std::deque<Version> future_;
    bool stepOpen_ = false;
    Errors errors_;
    std::size_t revision_ = 0;
    bool modified_ = false;
};

}  // namespace spindrift::samples
