#pragma once

#include "archive/load_order.hpp"
#include "base/finding.hpp"
#include "target/target.hpp"

#include <unordered_set>

namespace mw::grptool {

// An add-on over its base.
class AddOn {
public:
    AddOn(Archive own, const LoadOrder& base, const Target& target, Findings& findings);

    const Archive& own() const { return own_; }
    const LoadOrder& base() const { return base_; }
    const LoadOrder& files() const { return files_; }
    const Target& target() const { return target_; }

    // Whether the game's data is at hand: as a base, or because the add-on is a whole game.
    bool has_game() const { return has_game_; }
    // Whether a file that was not found could still be one of the game's.
    bool may_be_in_game(std::string_view name) const;
    bool owns(const Origin& file) const { return origins_.contains(file.describe()); }

private:
    Archive own_;
    LoadOrder base_;
    LoadOrder files_;
    const Target& target_;
    bool has_game_;
    std::unordered_set<std::string> origins_;
};

} // namespace mw::grptool
