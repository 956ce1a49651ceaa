#include "play/doom/linked_map.hpp"

namespace mw::doom {

LinkedMap::LinkedMap(const Map& linked, const FoundMap& found_as, const NodeTree* nodes)
    : map(linked), found(found_as), rules(found.mod->rules().maps), textures(found.mod->textures()),
      links(map), triggers(find_triggers(map, links, rules.reads_boom_specials)),
      poses(find_poses(map, found.name, links, triggers,
                       [&](LumpName name) { return height_of(name); })),
      tree(nodes != nullptr ? *nodes : nodes_of(found.lumps, map, &node_damage)),
      reach(map, links, tree, triggers, poses) {}

int LinkedMap::height_of(LumpName texture) const {
    const Texture* known = textures.find(Surface::wall, texture);
    return known != nullptr ? textures.painter().size_in_map_units(*known).height : 0;
}

bool LinkedMap::is_scripted() const {
    constexpr std::size_t empty_behavior_bytes = 32;
    const Lump* behavior = found.lumps.find("BEHAVIOR");
    if (behavior != nullptr && behavior->size() > empty_behavior_bytes)
        return true;
    for (const Wad& wad : textures.wads())
        for (const LumpName name : {"DECORATE", "ZSCRIPT"})
            if (!wad.is_iwad() && wad.find(name) != nullptr)
                return true;
    return false;
}

bool LinkedMap::can_be_played() const {
    return map.format == MapFormat::doom && map.special_set == SpecialSet::doom &&
           !tree.subsectors.empty();
}

} // namespace mw::doom
