#pragma once

#include "program/editor/document.hpp"

namespace spindrift::samples {

/// Keeps a copy of a document's unsaved edits in NAME.recovery, where the next run finds them after a crash. For a
/// built-in sample, that file is in the current folder.
class Recovery {
public:
    /// Gives a newly opened document the edits that an earlier run left, and returns whether there were any.
    Result<bool> restore(Document& document);
    /// Writes the copy if the document has changed, and removes it once there are no unsaved edits. Of several
    /// failures in a row, only the first is reported.
    Status update(const Document& document);
    /// Removes the copy, when the user has given the edits up.
    void discard();

private:
    std::filesystem::path file_;  ///< It is empty unless a copy has been written or restored.
    std::optional<std::size_t> revision_;
    bool isFailing_ = false;
};

}  // namespace spindrift::samples
