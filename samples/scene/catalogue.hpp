#pragma once

#include <spindrift/io.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace spindrift::samples {

/// The built-in samples, in the gallery's order.
std::vector<std::string> sampleNames();

struct Opened {
    Effect effect;
    Errors warnings{};  ///< What an import could not carry over.
    /// Every path that was read or tried, the effect file first. None for a built-in sample.
    std::vector<std::filesystem::path> files{};
    bool hasComments = false;  ///< In JSON, which saving would drop.
    bool imported = false;     ///< From a .plist or a .pex.
};

/// The text of an effect file or, if its name says so, of a Particle Designer file.
Result<Opened> openText(std::string_view text, const std::string& name, const io::FileReader& reader);

/// The built-in sample of this name or, if there is none, the effect file or Particle Designer file. The name is UTF-8.
/// `tried` receives what Opened::files does, even on failure.
Result<Opened> openSource(const std::string& name, std::vector<std::filesystem::path>* tried = nullptr);

/// Only the effect; it prints the warnings.
Result<Effect> openEffect(const std::string& name);

/// One to a line, on standard error.
void printWarnings(const Errors& warnings);

/// Whether the extension is .plist or .pex, in any letter case.
bool isImported(const std::filesystem::path& file);

/// The bytes of a file that a built-in sample names.
Result<std::string> readBuiltIn(const std::string& name);

/// The bytes of a regular file of at most `limit` bytes. The error does not name the file.
Result<std::string> readFile(const std::filesystem::path& file, std::size_t limit);

std::filesystem::path pathFromUtf8(const std::string& name);
std::string toUtf8(const std::filesystem::path& path);

}  // namespace spindrift::samples
