target_sources(spindrift PRIVATE
    async_load.cpp
    detail.cpp
    device.cpp
    engine.cpp
    engine_effects.cpp
    engine_instances.cpp
    engine_world.cpp
    replacement.cpp
    slots.cpp)
