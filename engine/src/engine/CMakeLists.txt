target_sources(spindrift PRIVATE
    device.cpp
    engine.cpp
    engine_effects.cpp
    engine_instances.cpp
    replacement.cpp
    slots.cpp)
