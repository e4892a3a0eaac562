#pragma once

#include <spindrift/effect.hpp>
#include <spindrift/result.hpp>

#include <filesystem>
#include <string_view>

namespace spindrift::samples {

/// Replaces the file in one step, so that a failure or a power cut leaves the old one or the new one whole. It keeps
/// its permissions, and a symbolic link keeps leading to it. A pipe or a device is simply written to.
Status writeFile(const std::filesystem::path& file, std::string_view bytes);

/// Writes the effect as JSON. `from` is the file that it was opened from, or empty for a built-in sample. The names of
/// its assets are rewritten to be relative to `to`. Assets that are built in or imported are written beside `to`,
/// without replacing any different file. A failure changes nothing. To get the effect with its new names, open `to`.
Status saveEffect(const Effect& effect, const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace spindrift::samples
