#include "kills.hpp"

#include <vector>

namespace spindrift::bench {

double microsecondsPerKill(const Host& host, std::size_t instances) {
    Engine engine = host.createEngine();
    Effect spark;
    spark.emitters.emplace_back().spawn.bursts.push_back({.count = 1});
    const EffectId effect = valueOf(engine.load(spark));
    std::vector<InstanceId> playing(instances);
    for (InstanceId& instance : playing) instance = valueOf(engine.play(effect));
    require(engine.update(1.0 / framesPerSecond));

    // The update counts too, since an engine may put off the work of a kill until then.
    const double milliseconds = millisecondsOf([&] {
        for (const InstanceId instance : playing) engine.kill(instance);
        require(engine.update(1.0 / framesPerSecond));
    });
    return 1000 * milliseconds / static_cast<double>(instances);
}

}  // namespace spindrift::bench
