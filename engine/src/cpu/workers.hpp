#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <mutex>
#include <thread>
#include <vector>

namespace spindrift::cpu {

/// Threads that share out a range of items with the caller.
class Workers {
public:
    /// `threads` counts the caller.
    explicit Workers(unsigned threads);
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers();

    /// Calls work(begin, end) for blocks that cover the items, and returns when all are done. Allocates nothing.
    template <class Work>
    void forEachBlock(std::size_t items, const Work& work) {
        run({items, &work, [](const void* erased, std::size_t begin, std::size_t end) {
                 (*static_cast<const Work*>(erased))(begin, end);
             }});
    }

private:
    struct Job {
        std::size_t items = 0;
        const void* work = nullptr;
        void (*call)(const void* work, std::size_t begin, std::size_t end) = nullptr;
    };

    void run(const Job& job);
    void takeBlocks();
    void serve();

    std::vector<std::thread> threads_;
    std::mutex mutex_;
    std::condition_variable changed_;
    Job job_;
    std::atomic<std::size_t> nextItem_ = 0;
    std::size_t jobsPosted_ = 0;
    std::size_t busy_ = 0;
    bool closing_ = false;
};

}  // namespace spindrift::cpu
