// When it is preloaded, this prints each fsync and rename of a program. With SPINDRIFT_FAIL_SYNC set, every fsync
// fails.
#include <dlfcn.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

extern "C" int fsync(int descriptor) {
    struct stat file {};
    fstat(descriptor, &file);
    std::printf("fsync %ju %jd\n", std::uintmax_t{file.st_ino}, std::intmax_t{file.st_size});
    errno = EIO;
    return std::getenv("SPINDRIFT_FAIL_SYNC") != nullptr ? -1 : 0;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): The C library's names are reserved.
extern "C" int rename(const char* from, const char* to) noexcept {
    std::printf("rename %s\n", to);
    return reinterpret_cast<decltype(&rename)>(dlsym(RTLD_NEXT, "rename"))(from, to);
}
