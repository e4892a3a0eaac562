find_package(GTest REQUIRED)
include(GoogleTest)

# Optimising the bodies of tests would take longer than running them.
function(spindrift_test_options target)
    spindrift_compile_options(${target})
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
endfunction()

find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

# Runs test_<suite>.py of the present folder as <group>.<suite>. The remaining arguments are added to its environment.
function(spindrift_add_python_test group suite)
    add_test(NAME ${group}.${suite}
        COMMAND Python3::Interpreter -B -m unittest -v test_${suite}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${group}.${suite} PROPERTIES ENVIRONMENT "${ARGN}" TIMEOUT 600)
endfunction()

add_subdirectory(tree)
add_subdirectory(unit)
add_subdirectory(gl)
add_subdirectory(c)
add_subdirectory(compatibility)
add_subdirectory(fuzz)
add_subdirectory(bench/game)
if(SPINDRIFT_BUILD_SAMPLES)
    add_subdirectory(program)
    add_subdirectory(scene)
    if(NOT SPINDRIFT_HEADLESS)
        add_subdirectory(editor)
    endif()
    if(SPINDRIFT_INSTALL AND NOT SPINDRIFT_HEADLESS)
        add_subdirectory(package)
    endif()
endif()
