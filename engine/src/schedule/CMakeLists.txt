target_sources(spindrift PRIVATE
    extent.cpp
    family.cpp
    history.cpp
    instance.cpp
    journey.cpp
    morph_clock.cpp
    spawner.cpp
    timetable.cpp
    track.cpp
    window.cpp)
