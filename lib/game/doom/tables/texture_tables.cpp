#include "game/doom/tables/texture_tables.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <utility>

namespace mw::doom {
namespace {

// Ranges may overlap, so a small table could otherwise spell out to gigabytes.
constexpr std::size_t max_frames = 1 << 20;

// A record that only a TX_ picture or TEXTURES hides still counts in the other ports.
bool is_outranked(const TextureSet& set, const Texture& texture) {
    return texture.is_hidden && set.listed_texture(texture.name()) != &texture;
}

// A flat that a later file replaces stays where it is, and so does its animation.
bool needs_alias(const TextureSet& set, Surface surface, int number) {
    if (surface == Surface::wall)
        return is_outranked(set, set.textures()[number]);
    const Texture& flat = set.flats()[number];
    return flat.is_hidden && set.flat(flat.name())->source->holder == flat.source->holder;
}

std::optional<AnimationFrames> frames_of_entry(const TextureSet& set, const AnimdefsEntry& entry) {
    const std::vector<const Texture*> frames = frames_in(set, entry);
    if (frames.size() < 2)
        return std::nullopt;
    const bool is_range = entry.kind == AnimdefsEntry::Kind::range &&
                          !set.between(*frames.front(), *frames.back()).empty();
    AnimationFrames spelled{
        .entry = &entry,
        .is_ordered = is_range || std::ranges::all_of(entry.frames, [](std::string_view frame) {
                          return parse_number<int>(frame).has_value();
                      })};
    for (const Texture* frame : frames)
        spelled.frames.push_back(frame->name());
    if (is_range && set.between(*frames.front(), *frames.back()).front() != frames.front())
        std::ranges::reverse(spelled.frames);
    if (frames[0]->kind == TextureKind::picture)
        spelled.section = frames[0]->source->section;
    const Surface table = frames[0]->use == TextureUse::flat ? Surface::flat : Surface::wall;
    spelled.animation = {table, spelled.frames.front(), spelled.frames.back(), entry.tics};
    return spelled;
}

// A hires picture that replaces nothing is carried as the lump that it is.
bool is_packs_own(const Texture& texture, std::span<const Wad> own) {
    return texture.kind != TextureKind::generated && texture.source->section != Section::hires &&
           any_holds(own, texture.source);
}

} // namespace

TextureTables TableReader::read(const TextureSet& set, std::span<const Wad> own) {
    aliases_by_number_ = {};
    TextureTables tables{.switches = set.switches()};
    std::size_t frames = 0;
    const auto add_animation = [&](AnimationFrames spelled) {
        frames += tables.animations.emplace_back(std::move(spelled)).frames.size();
        if (frames > max_frames)
            fail(set.wads().back().origin(), "its animations have more than the limit of {} frames",
                 max_frames);
    };
    for (const Animation& animation : set.animations())
        add_animation({animation, spell_frames(set, animation)});
    for (const AnimdefsFile& file : set.animdefs_files())
        for (const AnimdefsEntry& entry : file.entries)
            if (auto spelled =
                    any_holds(own, file.lump) ? frames_of_entry(set, entry) : std::nullopt)
                add_animation(std::move(*spelled));

    tables.walls.reserve(set.textures().size());
    for (const Surface surface : both_surfaces) {
        for (int number = 0; number < std::ssize(set.table(surface)); ++number) {
            const Texture& texture = set.table(surface)[number];
            const auto name = name_in_table(set, surface, number);
            if (!name || (!texture.is_listed() && !is_packs_own(texture, own)))
                continue;
            std::vector<TableEntry>& table = texture.is_listed()        ? tables.walls
                                             : surface == Surface::wall ? tables.zdoom_walls
                                                                        : tables.flats;
            table.emplace_back(TableEntry{texture}).texture.def.name = *name;
        }
    }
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
            alias->second = names_.like(frames[frame]);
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
    const LumpName name = set.table(surface)[number].name();
    const bool counts = surface == Surface::wall ? !is_outranked(set, set.textures()[number])
                                                 : set.number(surface, name) == number;
    return counts ? std::optional(name) : std::nullopt;
}

Base::Base(std::vector<Wad> wads, const Target& target, TableReader& reader)
    : set(load_soundly(std::move(wads), as_intended(target))),
      tables(reader.read(set, set.wads())) {
    for (const TableEntry& wall : tables.walls)
        walls_by_name[wall.name()] = &wall.texture;
    const std::optional<OriginalGame>& original = set.iwad().stands_in_for;
    if (!original)
        return;
    const auto iwad = std::ranges::find_if(set.wads(), &Wad::is_iwad);
    const Lump* list = iwad != set.wads().end() ? iwad->find("TEXTURE1") : nullptr;
    const Lump* pnames = list != nullptr ? iwad->find("PNAMES") : nullptr;
    if (pnames == nullptr)
        return;
    const std::vector<TextureDef> textures = read_texture_list(list->blob(), {}).textures;
    for (std::size_t i = original->textures; i < textures.size(); ++i)
        extra_walls.insert(textures[i].name);
    const Names patches = read_pnames(pnames->blob());
    for (std::size_t i = original->patches; i < patches.size(); ++i)
        extra_patches.insert(patches[i]);
    // What a later file of the base supplies is there on either game.
    std::erase_if(extra_patches, [&](LumpName name) { return !iwad->holds(set.patch(name)); });
}

const Texture* Base::wall(LumpName name) const {
    const auto found = walls_by_name.find(name);
    return found == walls_by_name.end() ? nullptr : found->second;
}

bool Base::is_whole_list(const Names& walls) const {
    constexpr std::ptrdiff_t fewest = 100; // The shareware game has 125.
    return std::ranges::count_if(walls, [&](LumpName name) { return wall(name) != nullptr; }) >=
           fewest;
}

bool Base::is_originals_list(const Names& walls) const {
    const auto extras =
        std::ranges::count_if(walls, [&](LumpName name) { return is_extra_wall(name); });
    return is_whole_list(walls) && 2 * extras < std::ssize(extra_walls);
}

void add_partners(const TextureTables& tables, UsedNames& names) {
    for (const Surface surface : both_surfaces) {
        std::vector<Names> families;
        for (const AnimationFrames& spelled : tables.animations)
            if (spelled.animation.surface == surface)
                families.push_back(spelled.frames);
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

} // namespace mw::doom
