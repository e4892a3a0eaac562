#include "compose/hooks.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>
#include <sstream>

namespace spindrift {
namespace {

constexpr int linesPerHook = 100000;
constexpr std::string_view wordLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
constexpr std::array<std::string_view, 6> sharedNames{"Live", "Shading", "onBirth", "onUpdate", "onShade", "main"};

/// The engine's declarations start in the first column, and the name is the word before the first of ( [ = ; {.
std::set<std::string> globalNames(const std::string& source) {
    std::set<std::string> names{"settings", "stops", "camera"};  // These are inside uniform blocks.
    std::istringstream lines(source);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("layout")) line.erase(0, line.find(") ") + 2);
        const std::size_t stop = line.find_first_of("([=;{");
        if (stop == std::string::npos || wordLetters.find(line[0]) == std::string::npos ||
            line.starts_with("precision "))
            continue;
        const std::size_t last = line.find_last_not_of(' ', stop - 1);
        const std::size_t first = line.find_last_not_of(wordLetters, last) + 1;
        if (first > 0) names.insert(line.substr(first, last + 1 - first));
    }
    for (const std::string_view name : sharedNames) names.erase(std::string(name));
    return names;
}

/// Members are renamed as other words are, so that a hook's own structs stay whole (shaders/hooks/interface.glsl).
std::string renamed(std::string_view text, const std::set<std::string>& taken) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    std::string result;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t length = std::min(text.find_first_not_of(wordLetters, at), text.size()) - at;
        const std::string word(text.substr(at, std::max<std::size_t>(length, 1)));
        // GLSL ES allows only ASCII, even in a comment.
        result += static_cast<unsigned char>(word[0]) > 127 ? "?" : taken.contains(word) ? word + "_user" : word;
        at += word.size();
    }
    return result;
}

}  // namespace

std::vector<Hook> hooksIn(std::string_view file, const Hooks& hooks) {
    std::vector<Hook> found;
    if (file == "update.vert" && hooks.birth) found.push_back({"birth", "BIRTH_HOOK", *hooks.birth, linesPerHook});
    if (file == "update.vert" && hooks.update)
        found.push_back({"update", "UPDATE_HOOK", *hooks.update, 2 * linesPerHook});
    if (file == "draw/sprite.frag" && hooks.shade)
        found.push_back({"shade", "SHADE_HOOK", *hooks.shade, 3 * linesPerHook});
    return found;
}

void appendHooks(std::string& source, const std::vector<Hook>& hooks) {
    if (hooks.empty()) return;
    const std::set<std::string> taken = globalNames(source);
    for (const Hook& hook : hooks) {
        // One file may define both of the update shader's hooks.
        if (&hook != &hooks.front() && hook.code.data->text == hooks.front().code.data->text) continue;
        source += "#line " + std::to_string(hook.firstLine + 1) + " 0\n" + renamed(hook.code.data->text, taken) + "\n";
    }
}

Errors hookErrors(const std::string& log, const std::vector<Hook>& hooks) {
    const auto blame = [](const Hook& hook, std::string message) {
        for (std::size_t at = 0; (at = message.find("_user", at)) != std::string::npos;) message.erase(at, 5);
        return Error{ErrorCode::Shader, std::string("hooks.") + hook.key, std::move(message), hook.code.file};
    };
    Errors errors;
    std::istringstream lines(log);
    for (std::string line; std::getline(lines, line);) {
        // Every driver starts with "0:LINE" or "0(LINE)", perhaps after "ERROR: ".
        const std::size_t place = std::min(line.find("0:"), line.find("0("));
        if (place == std::string::npos || line.find("warning") != std::string::npos) continue;
        int number = 0;
        std::from_chars(line.data() + place + 2, line.data() + line.size(), number);
        const std::size_t cause = line.find(": ", place + 2);
        for (const Hook& hook : hooks) {
            if (number <= hook.firstLine || number > hook.firstLine + linesPerHook || cause == std::string::npos)
                continue;
            errors.push_back(blame(hook, "line " + std::to_string(number - hook.firstLine) + line.substr(cause)));
        }
    }
    if (!errors.empty()) return errors;
    // A link error, such as a missing function, has no line.
    const bool update = hooks.size() > 1 && log.find("onUpdate") != std::string::npos;
    const std::size_t start = log.rfind('\n', log.find("error"));
    return {blame(hooks[update ? 1 : 0], log.substr(start == std::string::npos ? 0 : start + 1))};
}

}  // namespace spindrift
