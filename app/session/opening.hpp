// Large files being read on a thread of their own, while the window shows how far they have got.
#pragma once

#include <future>

#include "app/io/progress.hpp"
#include "app/session/document_files.hpp"

namespace hitlab {

/// Could reading them take half a second? With no threads to read on, nothing counts as slow.
bool is_slow_to_open(std::span<const std::filesystem::path> paths);

class Opening {
public:
    explicit Opening(std::vector<std::filesystem::path> paths, ReadOptions options = {});
    ~Opening() { cancel(); }
    Opening(const Opening&) = delete;
    Opening& operator=(const Opening&) = delete;

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] double share() const { return progress_.share(); }
    [[nodiscard]] bool is_done() const;

    /// Returns at once; the thread stops at its next report.
    void cancel() { progress_.cancel(); }

    /// Once, when it is done and was not cancelled. Throws FileError.
    Work take() { return work_.get(); }

private:
    std::string name_;
    Progress progress_;
    std::future<Work> work_;  ///< It is last, since it waits for the thread that uses the rest.
};

}  // namespace hitlab
