# tests/sanitize links this with libFuzzer.
add_library(spindrift_fuzz_readers OBJECT EXCLUDE_FROM_ALL readers.cpp)
spindrift_compile_options(spindrift_fuzz_readers)
target_link_libraries(spindrift_fuzz_readers PRIVATE spindrift::io spindrift_internals)
