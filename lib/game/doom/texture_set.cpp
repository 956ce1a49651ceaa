#include "game/doom/texture_set.hpp"

#include "game/doom/zdoom_loader.hpp"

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

// In a PK3, only a file at the top will do.
const Lump* find_table(std::span<const Wad> wads, LumpName name) {
    for (auto wad = wads.rbegin(); wad != wads.rend(); ++wad)
        if (const Lump* lump = wad->is_pk3() ? wad->find(name, {Section::global}) : wad->find(name))
            return lump;
    return nullptr;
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
    : wads_(std::move(wads)), iwad_(&iwad_of(wads_)), painter_{rules},
      animations_(iwad_->stock.animations), switches_(iwad_->stock.switches) {
    load_lists(findings);
    slots_ = {std::vector<Slot>(tables_.walls.size()), std::vector<Slot>(tables_.flats.size())};
    load_tables(findings);
    load_colours(findings);
}

void TextureSet::load_lists(Findings& findings) {
    parse_lump(find_table(wads_, "PNAMES"), findings,
               [&](const Blob& lump) { pnames_ = read_pnames(lump); });
    const DoomLoading& loading = rules().loading;
    constexpr TextureKind lists[] = {TextureKind::texture1, TextureKind::texture2};
    if (!loading.accumulates_lists) {
        for (const TextureKind kind : lists) {
            const Lump* last = find_table(wads_, texture_list_names[static_cast<int>(kind)]);
            for (int file = 0; file < std::ssize(wads_); ++file)
                if (wads_[file].holds(last))
                    add_list(file, kind, findings);
        }
    }
    if (!loading.has_sections)
        add_vanilla_flats();
    ZdoomLoader zdoom(*this, findings);
    for (int file = 0; file < std::ssize(wads_); ++file) {
        if (loading.accumulates_lists)
            for (const TextureKind kind : lists)
                add_list(file, kind, findings);
        if (loading.has_sections)
            add_flats(file);
        if (loading.reads_zdoom_textures)
            zdoom.add_file(file);
    }
    if (loading.reads_zdoom_textures)
        zdoom.finish();
}

void TextureSet::add_list(int file, TextureKind kind, Findings& findings) {
    const DoomLoading& loading = rules().loading;
    const Lump* source =
        wads_[file].find(texture_list_names[static_cast<int>(kind)], {Section::global});
    const Lump* pnames =
        find_table(wads().first(loading.pairs_pnames ? file + 1 : wads_.size()), "PNAMES");
    parse_lump(source, findings, [&](const Blob& lump) {
        const Names names = pnames != nullptr ? read_pnames(pnames->blob()) : Names();
        TextureList list = read_texture_list(lump, names);
        if (loading.mixes_walls_and_flats)
            listed_patches_.insert(names.begin(), names.end());
        layout_ = std::max(layout_, list.layout);
        tables_.walls.reserve(tables_.walls.size() + list.textures.size());
        for (TextureDef& def : list.textures) {
            const bool is_dummy = tables_.walls.empty() ||
                                  (kind == TextureKind::texture1 && &def == list.textures.data());
            Texture texture{.def = std::move(def),
                            .kind = kind,
                            .source = source,
                            .file = file,
                            .is_dummy = is_dummy};
            // ZDoom looks among all kinds of picture, once every file is loaded.
            if (!loading.mixes_walls_and_flats)
                for (const Placement& at : texture.def.patches)
                    texture.pictures.push_back(at.patch ? patch(*at.patch) : nullptr);
            add(Surface::wall, std::move(texture));
        }
    });
}

void TextureSet::add_flats(int file) {
    const DoomLoading& loading = rules().loading;
    for (const Lump& lump : wads_[file].lumps()) {
        if (lump.section != Section::flats ||
            (lump.lacks_start_marker && !loading.reads_zdoom_textures))
            continue;
        Texture flat = texture_of(lump, TextureUse::flat);
        flat.file = file;
        if (lump.file == nullptr || flat.def.width > 0)
            add(Surface::flat, std::move(flat));
    }
}

void TextureSet::add_vanilla_flats() {
    for (const Lump* lump : lumps_in_flat_range(wads_)) {
        const bool counts = find_lump(wads_, lump->name) == lump;
        if (counts)
            numbers_.flats[lump->name] = tables_.flats.size();
        tables_.flats.push_back(texture_of(*lump, TextureUse::flat));
        tables_.flats.back().is_hidden = !counts;
    }
}

void TextureSet::add(Surface surface, Texture texture) {
    std::vector<Texture>& table = tables_[surface];
    const int number = table.size();
    if (texture.use == TextureUse::any)
        override_numbers_[texture.name()] = number;
    const auto [place, is_new] = numbers_[surface].try_emplace(texture.name(), number);
    if (!is_new) {
        // Among records the first wins, except that ports which accumulate prefer a later file's.
        Texture& namesake = table[place->second];
        texture.is_hidden = texture.is_listed() &&
                            (!rules().loading.accumulates_lists || namesake.file == texture.file);
        namesake.is_hidden = !texture.is_hidden;
        if (namesake.is_listed() && !texture.is_listed())
            listed_numbers_[texture.name()] = place->second;
        if (!texture.is_hidden)
            place->second = number;
    }
    table.push_back(std::move(texture));
}

void TextureSet::load_tables(Findings& findings) {
    if (rules().loading.reads_boom_tables) {
        parse_lump(find_table(wads_, "ANIMATED"), findings,
                   [&](const Blob& lump) { animations_ = read_animated(lump); });
        parse_lump(find_table(wads_, "SWITCHES"), findings,
                   [&](const Blob& lump) { switches_ = read_switches(lump); });
    }
    const auto animate = [&](const Animation& animation) {
        if (const FrameRange range = frames(animation);
            range.plays() && animation.tics > 0 &&
            !(rules().loading.mixes_walls_and_flats && spans_files(animation)))
            for (int number = *range.first; number <= *range.last; ++number)
                slots_[animation.surface][number].animation = &animation;
    };
    std::ranges::for_each(animations_, animate);
    if (!rules().loading.mixes_walls_and_flats)
        return;
    for (const AnimdefsFile& file : animdefs_files_)
        for (const AnimdefsEntry& entry : file.entries) {
            const LumpName name = LumpName::in_full(entry.name);
            const Texture* first =
                entry.kind == AnimdefsEntry::Kind::range ? find(entry.surface, name) : nullptr;
            if (const auto place = first != nullptr ? place_of(*first) : std::nullopt)
                animate(animdefs_ranges_.emplace_back(Animation{
                    place->first, name, LumpName::in_full(entry.frames.back()), entry.tics}));
        }
}

void TextureSet::load_colours(Findings& findings) {
    parse_lump(find_table(wads_, "PLAYPAL"), findings, [&](ByteReader in) {
        painter_.palette = read_rgb_palette(in);
        has_palette_ = true;
    });
    parse_lump(find_table(wads_, "COLORMAP"), findings, [&](ByteReader in) {
        colormap_.resize(in.size() / sizeof(Remap));
        for (Remap& map : colormap_)
            in.take_into(map);
    });
}

std::optional<int> TextureSet::number(Surface surface, LumpName name) const {
    const auto found = numbers_[surface].find(name);
    return found == numbers_[surface].end() ? std::nullopt : std::optional(found->second);
}

const Texture* TextureSet::in_table(Surface surface, LumpName name) const {
    const auto found = number(surface, name);
    return found ? &tables_[surface][*found] : nullptr;
}

const Texture* TextureSet::listed_texture(LumpName name) const {
    const Texture* shown = texture(name);
    if (shown == nullptr || shown->is_listed())
        return shown;
    const auto found = listed_numbers_.find(name);
    return found == listed_numbers_.end() ? nullptr : &tables_.walls[found->second];
}

// These ports know no TX_ markers, so what lies between them is a plain lump.
const Lump* TextureSet::patch(LumpName name) const {
    if (!rules().loading.has_sections)
        return find_lump(wads_, name);
    if (const Lump* lump =
            find_lump(wads_, name, {Section::global, Section::patches, Section::graphics}))
        return lump;
    return find_lump(wads_, name, {Section::sprites, Section::textures});
}

bool TextureSet::means_nothing(LumpName name) const {
    if (rules().loading.reads_zdoom_textures ? name == "-" : name.text().starts_with('-'))
        return true;
    const Texture* found = texture(name);
    return found != nullptr && (found->is_dummy || (found->script && found->script->draws_nothing));
}

bool TextureSet::knows(Surface surface, LumpName name) const {
    const bool is_built_in =
        rules().loading.mixes_walls_and_flats &&
        (name == "-NOFLAT-" || name == "SKYMIST1" || name == "SKYMIST2" || name == "SKYMIST3");
    return is_built_in || (surface == Surface::wall && means_nothing(name)) ||
           find(surface, name) != nullptr;
}

std::optional<std::pair<Surface, int>> TextureSet::place_of(const Texture& texture) const {
    for (const Surface surface : both_surfaces)
        if (const std::span<const Texture> entries = table(surface);
            !std::less()(&texture, entries.data()) &&
            std::less()(&texture, entries.data() + entries.size()))
            return std::pair(surface, static_cast<int>(&texture - entries.data()));
    return std::nullopt;
}

const Picture* TextureSet::picture(Surface surface, LumpName name, int tic) const {
    const Texture* found = find(surface, name);
    return found == nullptr || (surface == Surface::wall && means_nothing(name))
               ? nullptr
               : picture_of(*found, tic);
}

const Picture* TextureSet::sky_picture(LumpName name, int tic) const {
    const Texture* found = find(Surface::wall, name);
    return found == nullptr ? nullptr : picture_of(*found, tic);
}

const Picture* TextureSet::picture_of(const Texture& texture, int tic) const {
    const Texture* shown = &texture;
    Composed* composed = nullptr;
    if (const auto place = place_of(texture)) {
        auto [surface, number] = *place;
        if (const Animation* animation = slots_[surface][number].animation;
            animation != nullptr && tic > 0) {
            const FrameRange range = frames(*animation);
            const int count = *range.last - *range.first + 1;
            number = *range.first + (number - *range.first + tic / animation->tics % count) % count;
        }
        shown = &tables_[surface][number];
        composed = &slots_[surface][number];
    } else {
        const std::lock_guard lock(*stand_ins_mutex_);
        composed = stand_ins_by_texture_.at(&texture);
    }
    std::call_once(composed->once, [&] { composed->picture = painter_.in_map_units(*shown); });
    return composed->picture.empty() ? nullptr : &composed->picture;
}

FrameRange TextureSet::frames(const Animation& animation) const {
    FrameRange range{number(animation.surface, animation.first),
                     number(animation.surface, animation.last)};
    if (animation.surface == Surface::flat || !range.first || !range.last)
        return range;
    const Texture& first = textures()[*range.first];
    const Texture& last = textures()[*range.last];
    if ((first.is_listed() && last.is_listed()) ||
        (first.use == last.use && first.file == last.file))
        return range;
    // A TX_ picture or TEXTURES has replaced one end. ZDoom then shows stills, and the other ports
    // play the records below.
    const Texture* first_record = listed_texture(animation.first);
    const Texture* last_record = listed_texture(animation.last);
    if (rules().loading.mixes_walls_and_flats || first_record == nullptr || last_record == nullptr)
        return {range.first, range.first};
    return {first_record - textures().data(), last_record - textures().data()};
}

bool TextureSet::spans_files(const Animation& animation) const {
    const FrameRange range = frames(animation);
    return animation.surface == Surface::flat && range.plays() &&
           flats()[*range.first].source->holder != flats()[*range.last].source->holder;
}

Names frames_in(const TextureSet& set, const Animation& animation) {
    Names frames;
    if (const FrameRange range = set.frames(animation); range.plays())
        for (int number = *range.first; number <= *range.last; ++number)
            frames.push_back(set.table(animation.surface)[number].name());
    return frames;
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
        if (finding.severity == Severity::error)
            throw Error(finding.origin, finding.message);
}

TextureSet load_soundly(std::vector<Wad> wads, const DoomRules& rules) {
    Findings damage;
    TextureSet set(std::move(wads), rules, damage);
    require_readable(damage);
    return set;
}

} // namespace mw::doom
