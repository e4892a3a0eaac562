add_subdirectory(scene)
add_subdirectory(program)
