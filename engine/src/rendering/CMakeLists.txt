target_sources(spindrift PRIVATE
    batcher.cpp
    clusters.cpp
    depth_sorter.cpp
    draw_issuer.cpp
    draw_list.cpp
    low_resolution_layer.cpp
    renderer.cpp
    splatter.cpp
    sprite_extent.cpp
    visibility.cpp)
