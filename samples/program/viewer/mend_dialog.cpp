// This dialog edits the text of an effect file that cannot be parsed.
#include "files/byte_order_mark.hpp"
#include "files/json_syntax.hpp"
#include "program/viewer/dialogs.hpp"
#include "program/viewer/file_commands.hpp"
#include "program/viewer/fonts.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/widgets.hpp"

#include <GLFW/glfw3.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cstdio>
#include <utility>

namespace spindrift::samples {
namespace {

constexpr float mendDialogLines = 58;

/// A text field would show a byte-order mark as a letter, and ends its lines with LF alone. So a file's own habits are
/// taken out for editing, and put back when it is saved.
struct EditedText {
    std::string text{};
    bool hasMark = false;
    std::string_view lineBreak = "\n";

    explicit EditedText(std::string_view bytes) : hasMark(bytes.starts_with(byteOrderMark)) {
        if (hasMark) bytes.remove_prefix(byteOrderMark.size());
        for (; !bytes.empty(); bytes.remove_prefix(1)) {
            if (bytes.starts_with('\r')) lineBreak = bytes.starts_with("\r\n") ? "\r\n" : "\r";
            if (!bytes.starts_with("\r\n")) text += bytes.starts_with('\r') ? '\n' : bytes.front();
        }
    }

    std::string bytes() const {
        std::string bytes(hasMark ? byteOrderMark : "");
        for (const char& letter : text) bytes += letter == '\n' ? lineBreak : std::string_view(&letter, 1);
        return bytes;
    }
};

struct Mending {
    EditedText edited;
    std::string unedited = edited.text;
    std::string problem{};
    bool seeksFault = true;  ///< The cursor has yet to be put at the fault.
    std::size_t fault = 0;   ///< This is the fault's offset in the text, in bytes.
};

/// Returns the offset of the place that a syntax error gives, or else of the key at fault.
std::size_t offsetOf(const Error& error, const std::string& text) {
    int line = 0;
    int column = 0;
    if (std::sscanf(error.message.c_str(), "line %d, column %d", &line, &column) != 2) {
        // Only text that is valid JSON gives an error at a key.
        return error.path.empty() ? 0 : offsetOfPath(text, error.path);
    }
    std::size_t offset = 0;
    for (; line > 1 && offset < text.size(); ++offset) line -= text[offset] == '\n' ? 1 : 0;
    // A column counts letters, and the later bytes of a UTF-8 letter start with the bits 10.
    while (column > 1 && offset < text.size()) column -= (text[++offset] & 0xC0) == 0x80 ? 0 : 1;
    return offset;
}

int placeCursor(ImGuiInputTextCallbackData* field) {
    auto& mending = *static_cast<Mending*>(field->UserData);
    if (!std::exchange(mending.seeksFault, false)) return 0;
    field->CursorPos = field->SelectionStart = field->SelectionEnd = static_cast<int>(mending.fault);
    return 0;
}

void saveMended(Viewer& viewer, Mending& mending) {
    Document& document = viewer.document;
    if (!document.canMendText() || EditedText(document.faultyText()).text != mending.unedited) {
        mending.problem = "Not saved, because another program has changed the file.";
        return;
    }
    mending.problem = document.saveText(mending.edited.bytes()).message();
    if (!mending.problem.empty()) return;
    mending.unedited = mending.edited.text;
    mending.seeksFault = true;
}

void openMending(Viewer& viewer, const std::shared_ptr<Mending>& mending);

void leave(Viewer& viewer, const std::shared_ptr<Mending>& mending) {
    if (mending->edited.text == mending->unedited) return cancelDialog(viewer);
    const Action back = [mending](Viewer& asked) { openMending(asked, mending); };
    ask(viewer, {"Unsaved text",
                 "The text has changes that are not saved.",
                 {{"Go back", 'B', back}, {"Discard", 'D', cancelDialog}},
                 back});
}

void showText(Mending& mending) {
    if (mending.seeksFault) ImGui::SetKeyboardFocusHere();
    std::string text = mending.edited.text;
    requireGlyphs(text);
    ImGui::InputTextMultiline("##text", &text, {-1, dialogListHeight(26)},
                              ImGuiInputTextFlags_AllowTabInput | ImGuiInputTextFlags_CallbackAlways, placeCursor,
                              &mending);
    landmark("Text");
    // Esc makes a field undo all that was typed in it, which must not happen before the user is asked.
    if (!ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape))) mending.edited.text = std::move(text);
}

void showMending(Viewer& viewer, const std::shared_ptr<Mending>& mending) {
    const Document& document = viewer.document;
    const bool isEdited = mending->edited.text != mending->unedited;
    if (!document.canMendText() && !isEdited) return cancelDialog(viewer);
    if (document.canMendText()) {
        const EditedText onDisk(document.faultyText());
        if (!isEdited && onDisk.text != mending->unedited) *mending = {onDisk};
        const Error& fault = document.reloadErrors().front();
        warning(toString({fault}));
        landmark("Fault", toString({fault}));
        if (mending->seeksFault) mending->fault = std::min(offsetOf(fault, onDisk.text), mending->edited.text.size());
    }
    showText(*mending);
    if (!mending->problem.empty()) warning(mending->problem);
    if (dialogButton("Save text", "Ctrl+S")) saveMended(viewer, *mending);
    ImGui::SameLine();
    if (dialogButton("Close", "Esc")) leave(viewer, mending);
}

void openMending(Viewer& viewer, const std::shared_ptr<Mending>& mending) {
    const auto onKey = [mending](Viewer& shown, const KeyPress& press) {
        if (press.key == GLFW_KEY_ESCAPE) leave(shown, mending);
        if (press.key == GLFW_KEY_S && press.control) saveMended(shown, *mending);
    };
    openDialog(viewer,
               {"Mend the text", mendDialogLines, [mending](Viewer& shown) { showMending(shown, mending); }, onKey});
}

}  // namespace

void mendText(Viewer& viewer) {
    openMending(viewer, std::make_shared<Mending>(Mending{EditedText(viewer.document.faultyText())}));
}

}  // namespace spindrift::samples
