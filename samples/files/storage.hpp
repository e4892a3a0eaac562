#pragma once

#include <spindrift/effect.hpp>
#include <spindrift/result.hpp>

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace spindrift::samples {

/// Replaces the file in one step, so that a failure or a power cut leaves the old one or the new one whole. It keeps
/// its permissions, and a symbolic link keeps leading to it. A pipe or a device is simply written to.
Status writeFile(const std::filesystem::path& file, std::string_view bytes);

/// Writes the effect as JSON. `from` is the file that it was opened from, or empty for a built-in sample. The names of
/// its assets are rewritten to be relative to `to`. Assets that are built in or imported are written beside `to`,
/// without replacing any different file. A failure changes nothing. To get the effect with its new names, open `to`.
/// If `text` is the JSON that the effect was opened from, its comments and layout are kept.
Status saveEffect(const Effect& effect, const std::filesystem::path& from, const std::filesystem::path& to,
                  std::string_view text = {});

/// Writes a starter effect or, if a sample is named, a copy of that with its files. The schema for text editors goes
/// beside it. No file is replaced.
Status createEffect(const std::filesystem::path& file, const std::optional<std::string>& sample);

/// Returns the text of the starter effect.
std::string_view starterEffect();

/// Copies the built-in files of these names into a folder, under the same relative names. Nothing is written if a
/// different file has one of those names.
Status copyBuiltIns(const std::set<std::string>& names, const std::filesystem::path& folder);

}  // namespace spindrift::samples
