target_sources(spindrift PRIVATE
    emitter_resources.cpp
    emitter_table.cpp
    loaded_effect.cpp
    program_cache.cpp
    record_pool.cpp
    scene_view.cpp
    scratch_buffer.cpp
    shared_resources.cpp
    texture_cache.cpp)
