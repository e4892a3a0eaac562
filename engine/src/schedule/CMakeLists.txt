target_sources(spindrift PRIVATE
    family.cpp
    history.cpp
    instance.cpp
    spawner.cpp
    timetable.cpp
    track.cpp)
