target_sources(spindrift PRIVATE
    family.cpp
    history.cpp
    instance.cpp
    morph_clock.cpp
    spawner.cpp
    timetable.cpp
    track.cpp
    window.cpp)
