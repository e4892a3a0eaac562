#include "files/sync.hpp"

#include <fcntl.h>

#include <cerrno>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace spindrift::samples {
namespace {

std::error_code openAndSync(const std::filesystem::path& path, int access) {
#ifdef _WIN32
    const int descriptor = _wopen(path.c_str(), access);
    const bool isSynced = descriptor >= 0 && _commit(descriptor) == 0;
#else
    const int descriptor = open(path.c_str(), access);
    const bool isSynced = descriptor >= 0 && fsync(descriptor) == 0;
#endif
    const std::error_code failure(isSynced ? 0 : errno, std::generic_category());
    if (descriptor >= 0) close(descriptor);
    return failure;
}

}  // namespace

std::error_code syncFile(const std::filesystem::path& file) {
    return openAndSync(file, O_WRONLY);
}

void syncFolder(const std::filesystem::path& folder) {
    openAndSync(folder / ".", O_RDONLY);
}

}  // namespace spindrift::samples
