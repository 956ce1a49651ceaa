#include "game/doom/texture_set.hpp"

#include "doom/zdoom_scripts.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

// Parses the lump, if there is one. If it is damaged, that adds a finding.
template <typename Parse>
void parse_lump(const Lump* lump, Findings& findings, Parse parse) {
    try {
        if (lump != nullptr)
            parse(lump->blob());
    } catch (const Error& error) {
        findings.push_back(unreadable(error));
    }
}

// Vanilla's flats: every lump between the last F_START and the last F_END, whatever it is.
std::vector<const Lump*> lumps_in_flat_range(std::span<const Wad> wads) {
    std::vector<const Lump*> range;
    std::size_t end = 0;
    for (const Wad& wad : wads) {
        for (const Lump& lump : wad.lumps()) {
            if (lump.name == "F_START") {
                range.clear();
                end = 0;
                continue;
            }
            if (lump.name == "F_END")
                end = range.size();
            range.push_back(&lump);
        }
    }
    range.resize(end);
    return range;
}

} // namespace

TextureSet::TextureSet(std::vector<Wad> wads, const DoomRules& rules, Findings& findings)
    : wads_(std::move(wads)), painter_{rules} {
    load_lists(findings);
    load_flats();
    slots_ = {std::vector<Slot>(textures_.size()), std::vector<Slot>(flats_.size())};
    load_tables(findings);
    load_colours(findings);
}

void TextureSet::load_lists(Findings& findings) {
    parse_lump(find_lump(wads_, "PNAMES"), findings,
               [&](const Blob& lump) { pnames_ = read_pnames(lump); });
    const DoomLoading& loading = rules().loading;
    constexpr TextureKind lists[] = {TextureKind::texture1, TextureKind::texture2};
    if (!loading.accumulates_lists) {
        for (const TextureKind kind : lists) {
            const Lump* last = find_lump(wads_, texture_list_names[static_cast<int>(kind)]);
            for (std::size_t wad = 0; wad < wads_.size(); ++wad)
                if (wads_[wad].holds(last))
                    add_list(wad, kind, findings);
        }
    }
    for (std::size_t wad = 0; wad < wads_.size(); ++wad) {
        if (loading.accumulates_lists)
            for (const TextureKind kind : lists)
                add_list(wad, kind, findings);
        if (loading.reads_zdoom_textures)
            add_zdoom_textures(wad, findings);
    }
}

void TextureSet::add_list(std::size_t wad, TextureKind kind, Findings& findings) {
    const Lump* source = wads_[wad].find(texture_list_names[static_cast<int>(kind)]);
    const Lump* names =
        find_lump(wads().first(rules().loading.pairs_pnames ? wad + 1 : wads_.size()), "PNAMES");
    parse_lump(source, findings, [&](const Blob& lump) {
        TextureList list = read_texture_list(lump, names != nullptr ? read_pnames(names->blob())
                                                                    : std::vector<LumpName>());
        layout_ = std::max(layout_, list.layout);
        textures_.reserve(textures_.size() + list.textures.size());
        for (TextureDef& def : list.textures) {
            const bool is_dummy = textures_.empty() ||
                                  (kind == TextureKind::texture1 && &def == list.textures.data());
            add_texture(
                {.def = std::move(def), .kind = kind, .source = source, .is_dummy = is_dummy},
                wads_[wad]);
        }
    });
}

void TextureSet::add_zdoom_textures(std::size_t wad, Findings& findings) {
    for (const Lump& lump : wads_[wad].lumps()) {
        if (lump.section != Section::textures || lump.bytes().empty())
            continue;
        const PictureSize size = picture_size(lump);
        add_texture({.def = {lump.name, size.width, size.height, {{lump.name}}},
                     .pictures = {&lump},
                     .kind = TextureKind::tx_picture,
                     .source = &lump},
                    wads_[wad]);
    }
    for (const Lump& lump : wads_[wad].lumps()) {
        if (lump.section != Section::global || lump.name != "TEXTURES")
            continue;
        std::vector<ScriptedTexture> script;
        parse_lump(&lump, findings, [&](const Blob& text) { script = read_textures_script(text); });
        for (ScriptedTexture& scripted : script)
            if (scripted.is_surface)
                add_texture({.def = std::move(scripted.def),
                             .kind = TextureKind::scripted,
                             .source = &lump,
                             .properties = std::move(scripted.properties)},
                            wads_[wad]);
    }
}

void TextureSet::add_texture(Texture texture, const Wad& wad) {
    if (texture.pictures.empty())
        for (const Placement& placement : texture.def.patches)
            texture.pictures.push_back(placement.patch ? patch(*placement.patch) : nullptr);

    const int number = textures_.size();
    const auto [place, is_new] = numbers_.walls.try_emplace(texture.name(), number);
    if (!is_new) {
        // Among records the first wins, except that ports which accumulate prefer a later file's.
        Texture& namesake = textures_[place->second];
        texture.is_hidden = texture.is_listed() &&
                            (!rules().loading.accumulates_lists || wad.holds(namesake.source));
        namesake.is_hidden = !texture.is_hidden;
        if (namesake.is_listed() && !texture.is_listed())
            listed_numbers_[texture.name()] = place->second;
        if (!texture.is_hidden)
            place->second = number;
    }
    textures_.push_back(std::move(texture));
}

void TextureSet::load_flats() {
    const bool has_sections = rules().loading.has_sections;
    if (has_sections) {
        for (const Wad& wad : wads_)
            for (const Lump& lump : wad.lumps())
                if (lump.section == Section::flats)
                    flats_.push_back(&lump);
    } else {
        flats_ = lumps_in_flat_range(wads_);
    }
    for (int number = 0; number < std::ssize(flats_); ++number)
        if (has_sections || find_lump(wads_, flats_[number]->name) == flats_[number])
            numbers_.flats[flats_[number]->name] = number;
}

void TextureSet::load_tables(Findings& findings) {
    if (rules().loading.reads_boom_tables) {
        parse_lump(find_lump(wads_, "ANIMATED"), findings,
                   [&](const Blob& lump) { animations_ = read_animated(lump); });
        parse_lump(find_lump(wads_, "SWITCHES"), findings,
                   [&](const Blob& lump) { switches_ = read_switches(lump); });
    }
    for (const Animation& animation : animations_)
        if (const FrameRange range = frames(animation); range.plays() && animation.tics > 0)
            for (int number = *range.first; number <= *range.last; ++number)
                slots_[animation.surface][number].animation = &animation;
}

void TextureSet::load_colours(Findings& findings) {
    parse_lump(find_lump(wads_, "PLAYPAL"), findings, [&](ByteReader in) {
        painter_.palette = read_rgb_palette(in);
        has_palette_ = true;
    });
    parse_lump(find_lump(wads_, "COLORMAP"), findings, [&](ByteReader in) {
        colormap_.resize(in.size() / sizeof(Remap));
        for (Remap& map : colormap_)
            in.take_into(map);
    });
}

LumpName TextureSet::name(Surface surface, int number) const {
    return surface == Surface::wall ? textures_[number].name() : flats_[number]->name;
}

std::optional<int> TextureSet::number(Surface surface, LumpName name) const {
    const auto found = numbers_[surface].find(name);
    return found == numbers_[surface].end() ? std::nullopt : std::optional(found->second);
}

const Texture* TextureSet::texture(LumpName name) const {
    const auto found = number(Surface::wall, name);
    return found ? &textures_[*found] : nullptr;
}

const Texture* TextureSet::listed_texture(LumpName name) const {
    const Texture* shown = texture(name);
    if (shown == nullptr || shown->is_listed())
        return shown;
    const auto found = listed_numbers_.find(name);
    return found == listed_numbers_.end() ? nullptr : &textures_[found->second];
}

const Lump* TextureSet::flat(LumpName name) const {
    const auto found = number(Surface::flat, name);
    return found ? flats_[*found] : nullptr;
}

const Lump* TextureSet::patch(LumpName name) const {
    if (!rules().loading.has_sections)
        return find_lump(wads_, name);
    if (const Lump* lump = find_lump(wads_, name, {Section::global, Section::patches}))
        return lump;
    if (rules().loading.mixes_walls_and_flats)
        return find_lump(wads_, name, {Section::sprites, Section::textures, Section::flats});
    return find_lump(wads_, name, {Section::sprites});
}

bool TextureSet::means_nothing(LumpName name) const {
    if (rules().loading.reads_zdoom_textures ? name == "-" : name.text().starts_with('-'))
        return true;
    const Texture* found = texture(name);
    return found != nullptr && found->is_dummy;
}

std::optional<std::pair<Surface, int>> TextureSet::look_up(Surface surface, LumpName name) const {
    if (const auto found = number(surface, name))
        return std::pair(surface, *found);
    const Surface other = other_than(surface);
    if (const auto found = number(other, name); found && rules().loading.mixes_walls_and_flats)
        return std::pair(other, *found);
    return std::nullopt;
}

bool TextureSet::knows(Surface surface, LumpName name) const {
    return look_up(surface, name) || (surface == Surface::wall && means_nothing(name));
}

const Picture* TextureSet::picture(Surface surface, LumpName name, int tic) const {
    const auto found = look_up(surface, name);
    if (!found || (surface == Surface::wall && means_nothing(name)))
        return nullptr;
    const Surface table = found->first;
    int shown = found->second;
    if (const Animation* animation = slots_[table][shown].animation;
        animation != nullptr && tic > 0) {
        const FrameRange range = frames(*animation);
        const int count = *range.last - *range.first + 1;
        shown = *range.first + (shown - *range.first + tic / animation->tics % count) % count;
    }

    Slot& slot = slots_[table][shown];
    std::call_once(slot.composed, [&] {
        if (table == Surface::wall) {
            slot.picture = painter_.compose(textures_[shown]);
            return;
        }
        // Vanilla draws any lump as a flat.
        Lump lump = *flats_[shown];
        lump.section = Section::flats;
        try {
            slot.picture = painter_.unpack(lump);
        } catch (const Error&) {
            // It stays empty.
        }
    });
    return slot.picture.empty() ? nullptr : &slot.picture;
}

FrameRange TextureSet::frames(const Animation& animation) const {
    return {number(animation.surface, animation.first), number(animation.surface, animation.last)};
}

bool TextureSet::spans_files(const Animation& animation) const {
    const FrameRange range = frames(animation);
    return animation.surface == Surface::flat && range.plays() &&
           std::ranges::none_of(wads_, [&](const Wad& wad) {
               return wad.holds(flats_[*range.first]) && wad.holds(flats_[*range.last]);
           });
}

DoomRules as_intended(const Target& target) {
    DoomRules rules = doom_rules(target);
    DoomLoading& loading = rules.loading;
    loading.pairs_pnames = loading.has_sections = loading.reads_boom_tables = true;
    loading.reads_zdoom_textures = loading.reads_png = loading.reads_tall_pictures = true;
    return rules;
}

void require_readable(const Findings& findings) {
    for (const Finding& finding : findings)
        if (finding.rule == &unreadable_file)
            throw Error(finding.origin, finding.message);
}

TextureSet load_soundly(std::vector<Wad> wads, const DoomRules& rules) {
    Findings damage;
    TextureSet set(std::move(wads), rules, damage);
    require_readable(damage);
    return set;
}

} // namespace mw::doom
