#pragma once

#include "program/viewer/viewer.hpp"

// The viewer shows at most one modal dialog at a time.
namespace spindrift::samples {

/// A question can always be cancelled.
struct Question {
    struct Answer {
        std::string label;
        char key;  ///< The key is a capital letter. Enter gives the first answer.
        Action action;
    };

    std::string title;
    std::string text;
    std::vector<Answer> answers;
    Action onCancel{};  ///< By default, cancelling does nothing.
};

/// These two replace any dialog that is open.
void openDialog(Viewer& viewer, Dialog dialog);
void ask(Viewer& viewer, const Question& question);
void cancelDialog(Viewer& viewer);

/// Adds the open dialog to Dear ImGui's frame, in front of all else.
void showDialog(Viewer& viewer);
void handleDialogKey(Viewer& viewer, const KeyPress& press);

// The rest is for a dialog's contents.
/// Shows the button that Enter stands for, and returns whether either was pressed.
bool defaultButton(Viewer& viewer, const char* text, bool enabled = true);
/// Shows a button beside the last one, which closes the dialog.
void cancelButton(Viewer& viewer);
/// Shows one of a dialog's other buttons.
bool dialogButton(const char* text, const char* help);
/// Returns the height for a dialog's list or picture: so many lines, or less in a small window.
float dialogListHeight(float wantedLines);

}  // namespace spindrift::samples
