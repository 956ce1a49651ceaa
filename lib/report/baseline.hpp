#pragma once

#include "base/system.hpp"
#include "report/baseline_file.hpp"
#include "report/report.hpp"

#include <functional>

namespace mw {

// Findings that a project already knows of. An entry accepts one finding of its rule, in its file
// and at its place (see identity.hpp), that is no worse than it was.
class Baseline {
public:
    // Whether two files hold the same bytes, which shows that one was packed from the other.
    using SameContents = std::function<bool(const Origin&, const Origin&)>;

    // Its paths start at `top`: the project's folder.
    explicit Baseline(Path top = std::filesystem::current_path()) : top_(std::move(top)) {}

    void read(const Blob& file);
    std::string text() const { return write_baseline(entries_); }

    // Returns how many went.
    std::size_t remove_known(Findings& findings, const SameContents& same_contents = {}) const;

    // Accepts the report's findings. Tools and runs share a baseline, so it keeps the entries that
    // this check could not have found: those of other rules, and of other files.
    void update(const Report& report);

private:
    Path top_;
    std::vector<BaselineEntry> entries_;
};

} // namespace mw
