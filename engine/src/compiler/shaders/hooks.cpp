#include "compiler/shaders/hooks.hpp"

#include <algorithm>
#include <charconv>

namespace spindrift {
namespace {

constexpr int linesPerHook = 100'000;
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

Error blame(const Hook& hook, std::string message) {
    return {ErrorCode::Shader, "hooks." + std::string(hook.key), std::move(message), hook.code.file};
}

}  // namespace

std::vector<Hook> simulationHooks(const Hooks& hooks) {
    std::vector<Hook> found;
    if (hooks.birth) found.push_back({"birth", "onBirth", "callBirthHook", linesPerHook, *hooks.birth});
    if (hooks.update) found.push_back({"update", "onUpdate", "callUpdateHook", 2 * linesPerHook, *hooks.update});
    return found;
}

std::vector<Hook> shadingHooks(const Hooks& hooks) {
    if (!hooks.shade) return {};
    return {{"shade", "onShade", "callShadeHook", 3 * linesPerHook, *hooks.shade}};
}

void appendHooks(std::string& source, std::span<const Hook> hooks) {
    for (const Hook& hook : hooks) {
        // One file may define both of the simulation's hooks.
        std::string_view text = hook.code.data->text;
        if (&hook != &hooks.front() && text == hooks.front().code.data->text) continue;
        if (text.starts_with(byteOrderMark)) text.remove_prefix(byteOrderMark.size());
        source += "#line " + std::to_string(hook.lineOffset + 1) + " 0\n";
        // GLSL ES allows only ASCII, even in a comment.
        for (const char byte : text) source += static_cast<unsigned char>(byte) > 127 ? '?' : byte;
        source += '\n';
    }
}

Errors hookErrors(const std::string& log, std::span<const Hook> hooks) {
    Errors errors;
    for (std::size_t at = 0; at < log.size();) {
        const std::string line = log.substr(at, log.find('\n', at) - at);
        at += line.size() + 1;
        // Every driver starts a line with "0:LINE" or "0(LINE)", perhaps after "ERROR: ".
        const std::size_t place = std::min(line.find("0:"), line.find("0("));
        if (place == std::string::npos || line.find("warning") != std::string::npos) continue;
        int number = 0;
        std::from_chars(line.data() + place + 2, line.data() + line.size(), number);
        const std::size_t cause = line.find(": ", place + 2);
        for (const Hook& hook : hooks) {
            if (number <= hook.lineOffset || number > hook.lineOffset + linesPerHook || cause == std::string::npos)
                continue;
            errors.push_back(blame(hook, "line " + std::to_string(number - hook.lineOffset) + line.substr(cause)));
        }
    }
    if (!errors.empty()) return errors;

    // A link error, such as a missing function, has no line.
    const Hook& atFault = log.find(hooks.back().function) != std::string::npos ? hooks.back() : hooks.front();
    const std::size_t start = log.rfind('\n', log.find("error"));
    return {blame(atFault, log.substr(start == std::string::npos ? 0 : start + 1))};
}

}  // namespace spindrift
