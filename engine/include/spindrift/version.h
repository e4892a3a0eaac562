#ifndef SPINDRIFT_VERSION_H
#define SPINDRIFT_VERSION_H

/* The build takes the project's version from these three lines. */
#define SPINDRIFT_VERSION_MAJOR 1
#define SPINDRIFT_VERSION_MINOR 1
#define SPINDRIFT_VERSION_PATCH 0

/* Versions as single numbers, for comparing: #if SPINDRIFT_VERSION >= SPINDRIFT_MAKE_VERSION(1, 0, 0) */
#define SPINDRIFT_MAKE_VERSION(major, minor, patch) ((major)*10000 + (minor)*100 + (patch))
#define SPINDRIFT_VERSION \
    SPINDRIFT_MAKE_VERSION(SPINDRIFT_VERSION_MAJOR, SPINDRIFT_VERSION_MINOR, SPINDRIFT_VERSION_PATCH)

#endif
