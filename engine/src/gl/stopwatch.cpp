#include "gl/stopwatch.hpp"

namespace spindrift::gl {

Stopwatch::Lap::~Lap() {
    if (gl_ != nullptr) gl_->EndQuery(GL_TIME_ELAPSED);
}

bool Stopwatch::start() {
    if (!gl_.isTimed) return false;
    collect();
    GLint running = 0;
    gl_.GetQueryiv(GL_TIME_ELAPSED, GL_CURRENT_QUERY, &running);
    if (running != 0 || started_ - collected_ == queries_.size()) return false;

    QueryName& query = queries_[started_++ % queries_.size()];
    if (!query) query = QueryName(gl_);
    gl_.BeginQuery(GL_TIME_ELAPSED, query.get());
    return true;
}

void Stopwatch::collect() {
    std::optional<double> latest = seconds_;
    for (; collected_ < started_; ++collected_) {
        const GLuint query = queries_[collected_ % queries_.size()].get();
        GLuint available = GL_FALSE;
        gl_.GetQueryObjectuiv(query, GL_QUERY_RESULT_AVAILABLE, &available);
        if (available == GL_FALSE) break;
        GLuint64 nanoseconds = 0;
        (gl_.isDesktop() ? gl_.GetQueryObjectui64v : gl_.GetQueryObjectui64vEXT)(query, GL_QUERY_RESULT, &nanoseconds);
        latest = static_cast<double>(nanoseconds) * 1e-9;
    }

    // ES tells when something, such as a change of clock speed, has spoilt the queries since it was last asked.
    if (!gl_.isDesktop() && gl_.integer(GL_GPU_DISJOINT_EXT) != GL_FALSE) ++gl_.timerDisruptions;
    if (std::exchange(disruptionsSeen_, gl_.timerDisruptions) == gl_.timerDisruptions) {
        seconds_ = latest;
    } else {
        collected_ = started_;
    }
}

}  // namespace spindrift::gl
