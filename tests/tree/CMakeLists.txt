# The source tree itself.
foreach(suite IN ITEMS includes docs)
    spindrift_add_python_test(tree ${suite})
endforeach()
