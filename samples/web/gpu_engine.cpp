#include "web/create_engine.hpp"

namespace spindrift::samples {

Result<Engine> createEngine(const EngineOptions& options) {
    return Engine::create(options);
}

}  // namespace spindrift::samples
