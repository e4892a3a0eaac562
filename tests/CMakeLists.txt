find_package(GTest REQUIRED)
include(GoogleTest)

# Optimising the bodies of tests would take longer than running them.
function(spindrift_test_options target)
    spindrift_compile_options(${target})
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
endfunction()

add_subdirectory(unit)
add_subdirectory(gl)
add_subdirectory(c)
if(SPINDRIFT_BUILD_SAMPLES)
    add_subdirectory(program)
    if(SPINDRIFT_INSTALL AND NOT SPINDRIFT_HEADLESS)
        add_subdirectory(package)
    endif()
endif()
