# The program, driven from outside as a user or a script would.
file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.py)
list(TRANSFORM suites REPLACE "^test_(.*)[.]py$" "\\1")
if(NOT SPINDRIFT_WITH_PARTICLE_DESIGNER)
    list(REMOVE_ITEM suites import save)
endif()
if(SPINDRIFT_HEADLESS)
    list(FILTER suites EXCLUDE REGEX "^(window|editor)")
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
