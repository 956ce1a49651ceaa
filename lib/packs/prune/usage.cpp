#include "packs/prune/usage.hpp"

#include "doom/scripts.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

// Tell the three kinds of key that have only a name.
constexpr char wall_animation_key = 0;
constexpr char flat_animation_key = 0;
constexpr char switch_key = 0;

bool brings_textures(const Wad& wad) {
    return std::ranges::any_of(wad.lumps(), [](const Lump& lump) {
        return is_table_lump(lump) || lump.name == "TEXTURES" || lump.name == "ANIMDEFS" ||
               lump.name == "GLDEFS" ||
               (lump.section != Section::global && lump.section < Section::sprites);
    });
}

std::string place_of_script(const Lump& script) {
    return std::string(script.path().empty() ? script.name.text() : script.path());
}

// The first frames of animations that start in the IWAD and end in another file.
std::vector<const Texture*> stock_starts_of_longer_animations(const TextureSet& set) {
    const Wad& iwad = set.wads().front();
    std::vector<const Texture*> starts;
    for (const Animation& animation : set.animations())
        if (const Texture* first = set.in_table(animation.surface, animation.first);
            first != nullptr && iwad.holds(first->source) && set.frames(animation).plays() &&
            !iwad.holds(set.in_table(animation.surface, animation.last)->source))
            starts.push_back(first);
    return starts;
}

ScriptWords words_of_scripts(const Mod& mod, std::span<const Wad> map_files) {
    ScriptWords words;
    words.add(stacked(mod.own(), map_files));
    for (const Wad& wad : mod.base())
        for (const Lump& lump : wad.lumps())
            if (is_map_info(lump))
                words.add_lump(lump);
    return words;
}

} // namespace

TextureUsage::TextureUsage(const Mod& mod, std::span<const Wad> map_files, const Names& kept) {
    load_sets(mod, map_files);
    for (const TextureSet& set : sets_)
        add_sequences(set);

    // What is sure comes first, so that only the rest is called doubtful.
    UsedNames used;
    for (const Wad& wad : stacked(mod.own(), map_files))
        for (const MapLumps& map : find_maps_anywhere(wad)) {
            collect_names(map, used);
            ++maps_;
        }
    for (const Surface surface : both_surfaces)
        for (const LumpName name : used[surface])
            need_name(name, {&surface, 1}, "");
    settle();
    for (const LumpName name : kept)
        need_name(name, both_surfaces, "--keep names it");
    settle();
    const StockNames& stock = as_meant().iwad().stock;
    for (const LumpName name : stock.skies)
        need_name(name, std::array{Surface::wall}, "the game shows it as a sky");
    for (const LumpName name : stock.flats)
        need_name(name, std::array{Surface::flat}, "the game itself names it");
    if (mod.base().empty())
        for (const Switch& pair : stock.switches)
            need_name(pair.off, std::array{Surface::wall}, "it is one of the game's switches");
    need_what_maps_bring(map_files);
    need_what_is_no_surface();
    settle();
    need_words(mod, map_files);
    settle();
}

TextureUsage::Key TextureUsage::key_of(const Texture& texture) {
    if (texture.script)
        return {texture.script->whole.data(), 0};
    return {texture.source, texture.kind == TextureKind::picture ? 0 : texture.name().bits()};
}

TextureUsage::Key TextureUsage::key_of(const Animation& animation) {
    return {animation.surface == Surface::wall ? &wall_animation_key : &flat_animation_key,
            animation.first.bits()};
}

TextureUsage::Key TextureUsage::key_of(const Switch& pair) {
    return {&switch_key, pair.off.bits()};
}

// A WAD of maps with textures of its own is played without the others like it.
void TextureUsage::load_sets(const Mod& mod, std::span<const Wad> map_files) {
    std::vector<Wad> shared = stacked(mod.wads(), {});
    const auto add_sets = [&](const std::vector<Wad>& wads) {
        for (const DoomRules& rules :
             {as_intended(mod.target()), doom_rules(target_of(Port::zdoom))})
            sets_.push_back(load_soundly(wads, rules));
    };
    add_sets(shared);
    std::vector<Wad> alone;
    for (const Wad& wad : map_files)
        if (brings_textures(wad))
            (wad.is_pk3() || find_maps(wad).empty() ? shared : alone).push_back(wad);
    if (shared.size() > mod.wads().size())
        add_sets(shared);
    for (const Wad& wad : alone)
        add_sets(stacked(shared, {&wad, 1}));
}

// Without a base, the first name may be the game's, and lead to nothing here.
void TextureUsage::add_sequence(Sequence sequence, std::size_t starters, LumpName first) {
    const Sequence& added = sequences_.emplace_back(std::move(sequence));
    for (const Texture* member :
         std::span(added.members).first(std::min(starters, added.members.size())))
        started_by_.emplace(key_of(*member), &added);
    if (added.members.empty() || added.members.front()->name() != first)
        started_by_.emplace(Key(nullptr, first.bits()), &added);
}

void TextureUsage::add_sequences(const TextureSet& set) {
    const auto found = [&](Surface surface, const auto& names) {
        std::vector<const Texture*> textures;
        for (const auto& name : names)
            if (const Texture* texture = set.find(surface, LumpName::in_full(name)))
                textures.push_back(texture);
        return textures;
    };
    for (const Animation& animation : set.animations()) {
        std::vector members =
            found(animation.surface, std::array{animation.first.text(), animation.last.text()});
        if (const FrameRange range = set.frames(animation);
            range.plays() &&
            !(set.rules().loading.mixes_walls_and_flats && set.spans_files(animation)))
            for (int number = *range.first; number <= *range.last; ++number)
                members.push_back(&set.table(animation.surface)[number]);
        else if (members.size() == 2)
            std::ranges::copy(set.between(*members[0], *members[1]), back_inserter(members));
        add_sequence({key_of(animation), std::move(members)}, SIZE_MAX, animation.first);
    }
    for (const Switch& pair : set.switches())
        add_sequence(
            {key_of(pair), found(Surface::wall, std::array{pair.off.text(), pair.on.text()})},
            SIZE_MAX, pair.off);
    for (const AnimdefsFile& file : set.animdefs_files())
        for (const AnimdefsEntry& entry : file.entries) {
            std::vector members = frames_in(set, entry);
            const bool is_known = !members.empty();
            // With `pic`, only the first texture is animated.
            const bool only_first =
                entry.kind != AnimdefsEntry::Kind::range && to_upper(entry.whole[0]) != 'S';
            add_sequence({{entry.whole.data(), 0},
                          is_known ? std::move(members) : found(entry.surface, entry.frames)},
                         is_known ? (only_first ? 1 : SIZE_MAX) : 0, LumpName::in_full(entry.name));
        }
}

void TextureUsage::need_name(LumpName name, std::span<const Surface> surfaces,
                             const std::string& reason) {
    need_key({nullptr, name.bits()}, reason, name);
    for (const TextureSet& set : sets_)
        for (const Surface surface : surfaces)
            if (const Texture* texture = set.find(surface, name))
                need(*texture, reason);
}

void TextureUsage::need(const Texture& texture, const std::string& reason) {
    if (visited_.insert(&texture).second)
        waiting_.emplace_back(&texture, reason);
}

void TextureUsage::need_key(Key key, const std::string& reason, LumpName name) {
    if (!reasons_.emplace(key, reason).second)
        return;
    for (auto [at, end] = started_by_.equal_range(key); at != end; ++at)
        play(*at->second, reason.empty()
                              ? ""
                              : fmt::format("it is animated with {}, or switches with it", name));
}

void TextureUsage::play(const Sequence& sequence, const std::string& reason) {
    played_.insert(sequence.key);
    for (const Texture* member : sequence.members)
        need(*member, reason);
}

// First in, first out, so that a texture's reason is its most direct one.
void TextureUsage::settle() {
    std::size_t next = 0;
    while (next < waiting_.size()) { // It grows on the way.
        const auto [texture, reason] = waiting_[next++];
        need_key(key_of(*texture), reason, texture->name());
        const std::string as_patch =
            reason.empty() ? "" : fmt::format("it is a patch of {}", texture->name());
        for (const Lump* picture : texture->pictures)
            if (picture != nullptr)
                need_key({picture, 0}, as_patch, picture->name);
        for (const auto& nested : texture->nested)
            if (nested)
                need(*nested, as_patch);
        if (texture->hires != nullptr)
            need_key({texture->hires, 0}, as_patch, texture->name());
    }
    waiting_.clear();
}

// Their lists and scripts are not pruned, and the engines quit on a missing patch or frame even if
// no map uses it.
void TextureUsage::need_what_maps_bring(std::span<const Wad> map_files) {
    const std::string reason = "the maps' own files need it";
    for (const TextureSet& set : sets_) {
        for (const Surface surface : both_surfaces)
            for (const Texture& texture : set.table(surface))
                if (any_holds(map_files, texture.source))
                    need(texture, reason);
        for (const AnimdefsFile& file : set.animdefs_files())
            if (any_holds(map_files, file.lump))
                for (const AnimdefsEntry& entry : file.entries)
                    for (const Texture* frame : frames_in(set, entry))
                        need(*frame, reason);
        if (any_holds(map_files, find_lump(set.wads(), "ANIMATED")))
            for (const Texture* first : stock_starts_of_longer_animations(set))
                need(*first, reason);
    }
}

// Sprites and graphics all stay, and so must what they are made of or turn into.
void TextureUsage::need_what_is_no_surface() {
    const std::string reason = "a sprite or graphic needs it";
    for (const TextureSet& set : sets_) {
        for (const Texture& texture : set.other_definitions())
            need(texture, reason);
        for (const TexturesFile& file : set.textures_files())
            for (const TexturesStatement& statement : file.contents->statements)
                if (statement.kind == TexturesStatement::Kind::remap)
                    need_name(*statement.def.patches[0].patch, both_surfaces,
                              "a remap in TEXTURES names it");
    }
    for (const Sequence& sequence : sequences_)
        if (const auto* first = sequence.members.empty() ? nullptr : sequence.members.front();
            first != nullptr &&
            (first->use == TextureUse::sprite ||
             (first->use == TextureUse::graphic && first->source->section != Section::patches)))
            play(sequence, reason);
}

void TextureUsage::need_words(const Mod& mod, std::span<const Wad> map_files) {
    ScriptWords words = words_of_scripts(mod, map_files);
    std::vector<Lump> patch_files; // They name the flats behind the text screens.
    patch_files.reserve(mod.patch_files().size());
    for (const Blob& file : mod.patch_files())
        words.add_lump(patch_files.emplace_back(
            Lump{.name = "DEHACKED", .holder = &file.origin(), .bytes_in_wad = file.bytes()}));
    const auto because = [](const Lump* script) {
        return fmt::format("{} names it", place_of_script(*script));
    };

    for (const TextureSet& set : sets_) {
        for (const Surface surface : both_surfaces)
            for (const Texture& texture : set.table(surface))
                if (const Lump* script =
                        texture.is_hidden ? nullptr : words.naming(texture.def.name.text()))
                    need(texture, because(script));
        for (const AnimdefsFile& file : set.animdefs_files())
            for (const AnimdefsEntry& entry : file.entries)
                if (const Lump* script = words.naming(entry.name))
                    need_name(LumpName::in_full(entry.name), {&entry.surface, 1}, because(script));
    }
    for (const Wad& wad : mod.own())
        for (const Lump& lump : wad.lumps())
            if (const Lump* script = words.naming(lump))
                need_key({&lump, 0}, because(script), lump.name);
}

} // namespace mw::doom
