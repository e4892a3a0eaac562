target_sources(spindrift PRIVATE
    birth_history.cpp
    bounds_tracker.cpp
    burst_styles.cpp
    emitter_history.cpp
    instance.cpp
    instance_frame.cpp
    journal.cpp
    live_range.cpp
    morph_phase.cpp
    slot_counts.cpp
    spawner.cpp
    step_limits.cpp
    thinning.cpp
    timetable.cpp
    tree_state.cpp
    tree_steps.cpp)
