find_package(Threads REQUIRED)

spindrift_add_library(spindrift_cpu cpu)
target_sources(spindrift_cpu PRIVATE
    cpu.cpp
    cpu_simulation.cpp
    kernel.cpp
    workers.cpp)
target_link_libraries(spindrift_cpu PUBLIC spindrift PRIVATE Threads::Threads $<BUILD_INTERFACE:spindrift_internals>)
# The kernel never reads errno, and setting it would make a call of every square root.
set_source_files_properties(kernel.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-math-errno>)
