spindrift_add_library(spindrift_cpu cpu)
target_sources(spindrift_cpu PRIVATE
    cpu.cpp
    cpu_simulation.cpp
    kernel.cpp
    workers.cpp)
target_link_libraries(spindrift_cpu PUBLIC spindrift PRIVATE $<BUILD_INTERFACE:spindrift_internals>)
# A page has threads only if its server isolates it, so there the host decides. Without them it has one core.
if(NOT EMSCRIPTEN)
    find_package(Threads REQUIRED)
    target_link_libraries(spindrift_cpu PRIVATE Threads::Threads)
endif()

# Every force and collider in shaders/ is compiled into the kernel: forces/attractor.glsl declares AttractorForce.
set(includes "")
foreach(kind IN ITEMS Force Collider)
    string(TOLOWER ${kind}s folder)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE ${shaders} ${shaders}/${folder}/*.glsl)
    list(FILTER files EXCLUDE REGEX "[.]gpu[.]glsl$")
    set(list "")
    foreach(file IN LISTS files)
        file(STRINGS ${shaders}/${file} declaration REGEX "^struct [A-Za-z]+${kind} ")
        string(REGEX REPLACE "^struct ([A-Za-z]+).*" "\\1" type "${declaration}")
        string(APPEND includes "#include \"${file}\"\n")
        string(APPEND list " KIND(${type})")
    endforeach()
    string(TOUPPER ${folder} macro)
    string(APPEND includes "#define SPINDRIFT_${macro}(KIND)${list}\n")
endforeach()
file(CONFIGURE OUTPUT generated/elements.inc CONTENT "${includes}")
target_include_directories(spindrift_cpu PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

# The kernel never reads errno, and setting it would make a call of every square root.
set_source_files_properties(kernel.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-math-errno>)
