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
    // ES tells when something, such as a change of clock speed, has spoilt the queries under way.
    GLint spoilt = GL_FALSE;
    if (!gl_.isDesktop()) gl_.GetIntegerv(GL_GPU_DISJOINT_EXT, &spoilt);
    if (spoilt != GL_FALSE) collected_ = started_;

    for (; collected_ < started_; ++collected_) {
        const GLuint query = queries_[collected_ % queries_.size()].get();
        GLuint available = GL_FALSE;
        gl_.GetQueryObjectuiv(query, GL_QUERY_RESULT_AVAILABLE, &available);
        if (available == GL_FALSE) return;
        GLuint64 nanoseconds = 0;
        (gl_.isDesktop() ? gl_.GetQueryObjectui64v : gl_.GetQueryObjectui64vEXT)(query, GL_QUERY_RESULT, &nanoseconds);
        seconds_ = static_cast<double>(nanoseconds) * 1e-9;
    }
}

}  // namespace spindrift::gl
