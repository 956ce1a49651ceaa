#include "tables.hpp"

#include "doom/zdoom_scripts.hpp"

#include <algorithm>
#include <utility>

namespace mw::wadtex {
namespace {

// Ranges may overlap, so a small table could otherwise spell out to gigabytes.
constexpr std::size_t max_frames = 1 << 20;

// A record that only an extra hides still counts in the ports that read no extras.
bool is_outranked(const TextureSet& set, const Texture& texture) {
    return texture.is_hidden && set.listed_texture(texture.name()) != &texture;
}

// A flat that a later file replaces stays where it is, and so does its animation.
bool needs_alias(const TextureSet& set, Surface surface, int number) {
    if (surface == Surface::wall)
        return is_outranked(set, set.textures()[number]);
    const Lump* flat = set.flats()[number];
    const Lump* shown = set.flat(flat->name);
    return shown != flat && shown->holder == flat->holder;
}

} // namespace

Tables TableReader::read(const TextureSet& set, std::span<const Wad> own) {
    aliases_by_number_ = {};
    Tables tables{.switches = set.switches()};
    std::size_t frames = 0;
    const auto add_cycle = [&](const Animation& animation, bool from_animdefs) {
        tables.cycles.push_back({animation, spell_frames(set, animation), from_animdefs});
        frames += tables.cycles.back().frames.size();
        if (frames > max_frames)
            fail(set.wads().back().origin(), "its animations have more than the limit of {} frames",
                 max_frames);
    };
    for (const Animation& animation : set.animations())
        add_cycle(animation, false);
    for (const Wad& wad : own)
        for (const Lump& lump : wad.lumps())
            if (lump.name == "ANIMDEFS")
                for (const Animation& range : read_animdefs_ranges(lump.text()))
                    add_cycle(range, true);

    tables.walls.reserve(set.textures().size());
    for (int number = 0; number < std::ssize(set.textures()); ++number) {
        const Texture& texture = set.textures()[number];
        const auto name = name_in_table(set, Surface::wall, number);
        if (name && (texture.is_listed() || any_holds(own, texture.source))) {
            std::vector<Wall>& table = texture.is_listed() ? tables.walls : tables.extras;
            table.push_back({texture});
            table.back().texture.def.name = *name;
        }
    }
    for (int number = 0; number < std::ssize(set.flats()); ++number)
        if (const auto name = name_in_table(set, Surface::flat, number);
            name && any_holds(own, set.flats()[number]))
            tables.flats.push_back({*name, set.flats()[number]});
    return tables;
}

Names TableReader::spell_frames(const TextureSet& set, const Animation& animation) {
    if (set.spans_files(animation))
        return {};
    const Surface surface = animation.surface;
    Names frames = frames_in(set, animation);
    for (int frame = 0; frame < std::ssize(frames); ++frame) {
        const int number = *set.frames(animation).first + frame;
        if (!needs_alias(set, surface, number))
            continue;
        const auto [alias, is_new] = aliases_.try_emplace({frames[frame], animation.first, frame});
        if (is_new)
            alias->second = mint_.like(frames[frame]);
        frames[frame] =
            aliases_by_number_[surface].try_emplace(number, alias->second).first->second;
    }
    return frames;
}

std::optional<LumpName> TableReader::name_in_table(const TextureSet& set, Surface surface,
                                                   int number) const {
    const auto& aliases = aliases_by_number_[surface];
    if (const auto alias = aliases.find(number); alias != aliases.end())
        return alias->second;
    const LumpName name = set.name(surface, number);
    const bool counts = surface == Surface::wall ? !is_outranked(set, set.textures()[number])
                                                 : set.number(surface, name) == number;
    return counts ? std::optional(name) : std::nullopt;
}

Names frames_in(const TextureSet& set, const Animation& animation) {
    Names frames;
    if (const FrameRange range = set.frames(animation); range.plays())
        for (int number = *range.first; number <= *range.last; ++number)
            frames.push_back(set.name(animation.surface, number));
    return frames;
}

void add_partners(const Tables& tables, UsedNames& names) {
    for (const Surface surface : both_surfaces) {
        std::vector<Names> families;
        for (const Cycle& cycle : tables.cycles)
            if (cycle.animation.surface == surface)
                families.push_back(cycle.frames);
        if (surface == Surface::wall)
            for (const Switch& pair : tables.switches)
                families.push_back({pair.off, pair.on});

        NameMap<std::vector<Names*>> families_of;
        for (Names& family : families)
            for (const LumpName member : family)
                families_of[member].push_back(&family);

        Names unvisited(names[surface].begin(), names[surface].end());
        while (!unvisited.empty()) {
            const LumpName name = unvisited.back();
            unvisited.pop_back();
            for (Names* family : families_of[name])
                for (const LumpName member : std::exchange(*family, {}))
                    if (names[surface].insert(member).second)
                        unvisited.push_back(member);
        }
    }
}

} // namespace mw::wadtex
