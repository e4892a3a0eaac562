# The program, driven from outside as a user or a script would.
set(suites usage dump render export schema stage library bench compare doctor)
if(SPINDRIFT_WITH_PARTICLE_DESIGNER)
    list(APPEND suites import save)
endif()
if(NOT SPINDRIFT_HEADLESS)
    list(APPEND suites window editor)
endif()

# test_save.py preloads this into the program.
add_library(spindrift_sync_log MODULE sync_log.cpp)
spindrift_compile_options(spindrift_sync_log)
target_link_libraries(spindrift_sync_log PRIVATE ${CMAKE_DL_LIBS})

# test_doctor.py preloads this one.
add_library(spindrift_broken_driver MODULE broken_driver.cpp)
spindrift_compile_options(spindrift_broken_driver)
target_link_libraries(spindrift_broken_driver PRIVATE ${CMAKE_DL_LIBS})

foreach(suite IN LISTS suites)
    spindrift_add_python_test(program ${suite}
        SPINDRIFT=$<TARGET_FILE:spindrift_program> SPINDRIFT_SYNC_LOG=$<TARGET_FILE:spindrift_sync_log>
        SPINDRIFT_BROKEN_DRIVER=$<TARGET_FILE:spindrift_broken_driver>)
endforeach()
