target_sources(spindrift PRIVATE
    apex.cpp
    binding.cpp
    bounds.cpp
    domain.cpp
    effect_rules.cpp
    lifetime.cpp
    lineage.cpp
    lineage_rules.cpp
    outline.cpp
    population.cpp
    reach.cpp
    report.cpp
    result.cpp
    schema.cpp
    stepping.cpp
    text.cpp
    validate.cpp)
