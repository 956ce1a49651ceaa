#pragma once

#include "game/doom/mod.hpp"
#include "play/doom/reach.hpp"

namespace mw::doom {

// A map with what every question about its play starts from: what adjoins what, and what moves.
class LinkedMap {
public:
    // Without `nodes`, it reads or builds the map's own.
    LinkedMap(const Map& linked, const FoundMap& found_as, const NodeTree* nodes = nullptr);
    LinkedMap(const LinkedMap&) = delete;

    // In map units; 0 if the texture is not known.
    int height_of(LumpName texture) const;
    // Whether the model of play knows its format and its specials.
    bool can_be_played() const;
    // Whether ACS, DECORATE or ZScript can change what happens in it.
    bool is_scripted() const;

    const Map& map;
    const FoundMap& found;
    const DoomMapRules& rules;
    const TextureSet& textures;
    const MapLinks links;
    const std::vector<Trigger> triggers;
    const std::vector<Pose> poses;
    std::optional<std::string> node_damage; // Why the map's classic nodes cannot be used.
    const NodeTree tree;
    const Reach reach;
};

} // namespace mw::doom
