target_sources(spindrift PRIVATE result.cpp)
