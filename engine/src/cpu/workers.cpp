#include "cpu/workers.hpp"

#include <algorithm>

namespace spindrift::cpu {
namespace {

/// This is enough work to be worth waking a thread for.
constexpr std::size_t itemsPerBlock = 8192;

}  // namespace

Workers::Workers(unsigned threads) {
    for (unsigned i = 1; i < threads; ++i) threads_.emplace_back([this] { serve(); });
}

Workers::~Workers() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void Workers::run(const Job& job) {
    if (job.items <= itemsPerBlock) return job.call(job.work, 0, job.items);
    std::unique_lock lock(mutex_);
    job_ = job;
    nextItem_ = 0;
    busy_ = threads_.size();
    ++jobsPosted_;
    lock.unlock();
    changed_.notify_all();
    takeBlocks();
    lock.lock();
    changed_.wait(lock, [this] { return busy_ == 0; });
}

void Workers::takeBlocks() {
    for (std::size_t begin = 0; (begin = nextItem_.fetch_add(itemsPerBlock)) < job_.items;) {
        job_.call(job_.work, begin, std::min(begin + itemsPerBlock, job_.items));
    }
}

void Workers::serve() {
    std::unique_lock lock(mutex_);
    for (std::size_t jobsDone = 0;; ++jobsDone) {
        changed_.wait(lock, [&] { return closing_ || jobsPosted_ > jobsDone; });
        if (closing_) return;
        lock.unlock();
        takeBlocks();
        lock.lock();
        if (--busy_ == 0) changed_.notify_all();
    }
}

}  // namespace spindrift::cpu
