find_package(GTest REQUIRED)
include(GoogleTest)

add_subdirectory(unit)
add_subdirectory(gl)
if(SPINDRIFT_BUILD_SAMPLES)
    add_subdirectory(program)
endif()
