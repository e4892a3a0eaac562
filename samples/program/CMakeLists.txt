find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json 3.10 CONFIG REQUIRED)

add_executable(spindrift_program
    bench.cpp check.cpp convert.cpp doctor.cpp dump.cpp export.cpp list.cpp main.cpp new.cpp render.cpp schema.cpp
    capture.cpp copy_pass.cpp measure.cpp offscreen.cpp text.cpp workload.cpp
    export/fit.cpp export/frame_source.cpp export/job.cpp export/options.cpp export/sheet.cpp
    $<IF:$<BOOL:${WIN32}>,console_windows.cpp,console_posix.cpp>)
set_target_properties(spindrift_program PROPERTIES OUTPUT_NAME spindrift)
spindrift_compile_options(spindrift_program)
set_property(SOURCE main.cpp PROPERTY COMPILE_DEFINITIONS SPINDRIFT_PROGRAM_VERSION="${PROJECT_VERSION}")
target_include_directories(spindrift_program SYSTEM PRIVATE ${SPINDRIFT_STB_INCLUDE_DIR})
target_link_libraries(spindrift_program PRIVATE
    spindrift_doctor spindrift_files spindrift_stage spindrift::io CLI11::CLI11 nlohmann_json::nlohmann_json)

add_subdirectory(compare)
if(SPINDRIFT_HEADLESS)
    target_sources(spindrift_program PRIVATE view_headless.cpp)
else()
    add_subdirectory(editor)
    add_subdirectory(viewer)
endif()
