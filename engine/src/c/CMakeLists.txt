spindrift_add_library(spindrift_c c)
target_sources(spindrift_c PRIVATE effects.cpp engine.cpp errors.cpp events.cpp instances.cpp queries.cpp structs.cpp)
target_link_libraries(spindrift_c PRIVATE spindrift::io spindrift::cpu spindrift::spindrift)

# A host needs the header, but neither glm nor a C++ compiler.
target_include_directories(spindrift_c PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/engine/include>)
set_property(TARGET spindrift_c PROPERTY INTERFACE_COMPILE_FEATURES "")

# A C linker does not add the C++ runtime that the static archives need.
if(NOT BUILD_SHARED_LIBS)
    set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
    list(REMOVE_ITEM cxx_runtime ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
    target_link_libraries(spindrift_c INTERFACE ${cxx_runtime})
endif()
