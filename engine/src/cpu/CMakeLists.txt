spindrift_add_library(spindrift_cpu cpu)
target_sources(spindrift_cpu PRIVATE
    cpu.cpp
    cpu_stepper.cpp
    kernel.cpp
    workers.cpp)
target_link_libraries(spindrift_cpu PUBLIC spindrift PRIVATE $<BUILD_INTERFACE:spindrift_internals>)
# A page has threads only if its server isolates it, so there the host decides. Without them it has one core.
if(NOT EMSCRIPTEN)
    find_package(Threads REQUIRED)
    target_link_libraries(spindrift_cpu PRIVATE Threads::Threads)
endif()

# The kernel never reads errno, and setting it would make a call of every square root.
set_source_files_properties(kernel.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-math-errno>)
