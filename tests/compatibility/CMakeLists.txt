# What version 1 promised. The files in v1/ never change; those beside it only run them.
add_subdirectory(hosts)
add_test(NAME compatibility.hosts COMMAND spindrift_v1_hosts ${CMAKE_CURRENT_SOURCE_DIR}/v1/effects)
if(SPINDRIFT_BUILD_SAMPLES AND SPINDRIFT_WITH_PARTICLE_DESIGNER)
    spindrift_add_python_test(compatibility files SPINDRIFT=$<TARGET_FILE:spindrift_program>)
endif()
