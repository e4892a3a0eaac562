target_sources(spindrift PRIVATE
    binding.cpp
    cpu_mode_rules.cpp
    domain.cpp
    effect_rules.cpp
    field_checks.cpp
    memory_guard.cpp
    property.cpp
    report.cpp
    result.cpp
    schema.cpp
    sub_emitters.cpp
    text.cpp)
