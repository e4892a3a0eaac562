target_sources(spindrift PRIVATE
    depth_sorter.cpp
    draw_list.cpp
    renderer.cpp
    visibility.cpp)
