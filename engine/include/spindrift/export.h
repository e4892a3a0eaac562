#ifndef SPINDRIFT_EXPORT_H
#define SPINDRIFT_EXPORT_H

/* Marks what a shared build exports. On Windows the build exports through a generated definition file instead. */
#if defined(SPINDRIFT_SHARED) && !defined(_WIN32)
#define SPINDRIFT_API __attribute__((visibility("default")))
#else
#define SPINDRIFT_API
#endif

#endif
