target_sources(spindrift PRIVATE
    admission.cpp
    alive_counter.cpp
    event_reader.cpp
    event_source.cpp
    frame_table.cpp
    gpu_stepper.cpp
    read_back.cpp
    round_plan.cpp
    simulator.cpp
    work_items.cpp)
