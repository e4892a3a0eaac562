add_subdirectory(scene)
add_subdirectory(files)
add_subdirectory(stage)
add_subdirectory(program)
