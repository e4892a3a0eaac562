target_sources(spindrift PRIVATE
    census.cpp
    device.cpp
    draw_pass.cpp
    engine.cpp
    engine_instances.cpp
    gpu_simulation.cpp
    loader.cpp
    material.cpp
    program_cache.cpp
    read_back.cpp
    records.cpp
    scene_view.cpp
    sorter.cpp
    spans.cpp
    tunings.cpp
    update_pass.cpp
    visibility.cpp)
