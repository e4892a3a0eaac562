add_subdirectory(scene)
add_subdirectory(stage)
add_subdirectory(program)
