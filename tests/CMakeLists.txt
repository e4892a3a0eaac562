find_package(GTest REQUIRED)
include(GoogleTest)

add_subdirectory(unit)
add_subdirectory(gl)
add_subdirectory(c)
if(SPINDRIFT_BUILD_SAMPLES)
    add_subdirectory(program)
endif()
