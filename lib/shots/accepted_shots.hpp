#pragma once

#include "base/name.hpp"
#include "shots/batch.hpp"

#include <map>
#include <mutex>
#include <set>

namespace mw::shots {

// The files in a folder of accepted shots. Each camera claims its shot, on any thread, and what is
// left over is surplus.
class AcceptedShots {
public:
    // The folder is the root of the batch's. It need not exist.
    explicit AcceptedShots(const Batch& batch);

    // Whether it holds pictures, and none of them can be a shot.
    bool holds_only_other_pictures() const;

    // The shot at `path` below the root, in whatever letter case.
    std::optional<Path> claim(const Path& path);
    bool is_unclaimed(const Path& path) const;
    std::vector<Origin> claimed() const;

    // The map's shots that an option which this run lacks may have taken. Call it before any claim.
    Findings shots_of_forgotten_cameras(const MapJob& job) const;
    // All of the map's cameras have claimed their shots.
    void finish(const MapJob& job);

    struct Surplus {
        Findings findings;
        std::size_t shots = 0;
    };
    Surplus report_surplus() const;
    // Moves surplus shots, and the cameras saved for a map that is gone, into `destination`. The
    // findings are for what has to stay.
    Surplus remove_surplus(const Path& destination) const;

private:
    using Files = std::map<Name, Path>; // By file name, each with its path below the root.

    bool may_be_shot(const Path& file) const;
    Finding surplus_finding(const Path& file, std::string_view advice) const;
    // Calls `work` for each file left over, and tells it whether the file's map is gone.
    void for_each_surplus(const std::function<void(const Path&, bool)>& work) const;

    const Batch& batch_;
    const Path& root_;
    mutable std::mutex mutex_;
    std::map<Name, Files> unclaimed_; // By folder. Camera files stay among them.
    std::vector<Origin> claimed_;
    std::set<Name> finished_folders_;
};

} // namespace mw::shots
