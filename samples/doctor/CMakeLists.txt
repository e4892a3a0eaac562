# The self-test, which needs only a current context.
find_package(nlohmann_json 3.10 CONFIG REQUIRED)

add_library(spindrift_doctor STATIC doctor.cpp motion_checks.cpp picture_checks.cpp report.cpp rig.cpp timings.cpp)
spindrift_compile_options(spindrift_doctor)
target_compile_options(spindrift_doctor PRIVATE $<$<BOOL:${EMSCRIPTEN}>:-fexceptions>)
target_link_libraries(spindrift_doctor
    PUBLIC spindrift_context PRIVATE spindrift::io spindrift::cpu nlohmann_json::nlohmann_json)
