target_sources(spindrift PRIVATE
    batcher.cpp
    clusters.cpp
    depth_sorter.cpp
    draw_list.cpp
    renderer.cpp
    visibility.cpp)
