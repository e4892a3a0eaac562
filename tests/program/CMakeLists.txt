# The program, driven from outside as a user or a script would.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

set(suites usage dump render export schema stage bench compare)
if(SPINDRIFT_WITH_PARTICLE_DESIGNER)
    list(APPEND suites import save)
endif()
if(NOT SPINDRIFT_HEADLESS)
    list(APPEND suites window editor)
endif()

foreach(suite IN LISTS suites)
    add_test(NAME program.${suite}
        COMMAND Python3::Interpreter -B -m unittest -v test_${suite}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(program.${suite} PROPERTIES
        ENVIRONMENT SPINDRIFT=$<TARGET_FILE:spindrift_program>
        TIMEOUT 600)
endforeach()
