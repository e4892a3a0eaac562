target_sources(spindrift PRIVATE
    birth_history.cpp
    bounds_tracker.cpp
    instance.cpp
    instance_frame.cpp
    live_range.cpp
    morph_phase.cpp
    spawner.cpp
    timetable.cpp
    tree_state.cpp)
