#pragma once

#include "archive/archive.hpp"

#include <optional>
#include <vector>

namespace mw {

// Archives stacked as a game mounts them. Names ignore case, and the later archive wins.
class LoadOrder {
public:
    // Puts `archive` on top.
    void mount(Archive archive) { archives_.push_back(std::move(archive)); }
    // A copy with `archive` on top.
    LoadOrder with(Archive archive) const;

    // From the bottom to the top.
    std::span<const Archive> archives() const { return archives_; }

    // The copy of `name` that the game would load.
    std::optional<ArchivedFile> find(std::string_view name) const;
    std::optional<Blob> read(std::string_view name) const;

private:
    std::vector<Archive> archives_;
};

} // namespace mw
