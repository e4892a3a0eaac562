target_sources(spindrift PRIVATE
    apex.cpp domain.cpp effect_rules.cpp report.cpp result.cpp schema.cpp text.cpp validate.cpp)
