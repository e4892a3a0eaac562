# The program, driven from outside as a user or a script would.
set(suites usage dump render export schema stage bench compare)
if(SPINDRIFT_WITH_PARTICLE_DESIGNER)
    list(APPEND suites import save)
endif()
if(NOT SPINDRIFT_HEADLESS)
    list(APPEND suites window editor)
endif()

foreach(suite IN LISTS suites)
    spindrift_add_python_test(program ${suite} SPINDRIFT=$<TARGET_FILE:spindrift_program>)
endforeach()
