#pragma once

#include <spindrift/io.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace spindrift::samples {

struct SampleGroup {
    std::string name;
    std::vector<std::string> samples;
};

/// Returns the built-in samples as the gallery groups them.
const std::vector<SampleGroup>& sampleGroups();

/// Returns the text of a built-in sample's effect file.
Result<std::string_view> sampleText(const std::string& name);

/// Returns the names of the built-in samples, in the gallery's order.
std::vector<std::string> sampleNames();

struct OpenedEffect {
    Effect effect;
    Errors warnings{};  ///< These say what an import could not carry over.
    /// This lists every path that was read or tried, the effect file first. It is empty for a built-in sample.
    std::vector<std::filesystem::path> files{};
    bool imported = false;  ///< The effect came from a .plist or a .pex.
};

/// Parses the text of an effect file or, if its name says so, of a Particle Designer file.
Result<OpenedEffect> openText(std::string_view text, const std::string& name, const io::FileReader& reader);

/// Opens the built-in sample of this name or, if there is none, the effect file or Particle Designer file. The name is
/// UTF-8. `tried` receives the same paths as OpenedEffect::files, even on failure.
Result<OpenedEffect> openSource(const std::string& name, std::vector<std::filesystem::path>* tried = nullptr);

/// Works like openSource, but prints the warnings and returns only the effect.
Result<Effect> openEffect(const std::string& name);

/// Prints one warning to a line, on standard error.
void printWarnings(const Errors& warnings);

/// Returns whether the extension is .plist or .pex, in any letter case.
bool isImported(const std::filesystem::path& file);

/// Returns the bytes of a file that a built-in sample names.
Result<std::string> readBuiltIn(const std::string& name);

/// Returns the bytes of a regular file of at most `limit` bytes. The error does not name the file.
Result<std::string> readFile(const std::filesystem::path& file, std::size_t limit);

std::filesystem::path pathFromUtf8(const std::string& name);
std::string toUtf8(const std::filesystem::path& path);

}  // namespace spindrift::samples
