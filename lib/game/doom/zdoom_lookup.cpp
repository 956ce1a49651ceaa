// How ZDoom gets from a name to an entry. Sprites, patches and graphics have entries in its one
// table too, but a map seldom asks for one, so here they are looked for among the lumps.

#include "game/doom/texture_set.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

// A PK3's files at the top are never pictures to it, whereas a WAD's global lumps can be.
std::optional<TextureUse> use_of(const Lump& lump, const NameSet& listed_patches) {
    const bool in_pk3 = lump.file != nullptr;
    if (lump.section == Section::sprites)
        return TextureUse::sprite;
    if (lump.section == Section::graphics)
        return TextureUse::graphic;
    if (in_pk3)
        return lump.section == Section::patches ? std::optional(TextureUse::patch) : std::nullopt;
    if (lump.section != Section::patches && lump.section != Section::global)
        return std::nullopt;
    return listed_patches.contains(lump.name) ? TextureUse::patch : TextureUse::graphic;
}

bool suits(TextureUse found, TextureUse wanted) {
    return found == wanted ||
           (found == TextureUse::any && (wanted == TextureUse::wall || wanted == TextureUse::flat));
}

} // namespace

std::vector<TextureSet::Namesake> TextureSet::namesakes(LumpName name) const {
    std::vector<Namesake> found;
    for (int file = 0; file < std::ssize(wads_) && !name.is_long(); ++file)
        for (const Lump* lump :
             {wads_[file].find(name, {Section::sprites}),
              wads_[file].find(name, {Section::graphics}),
              wads_[file].is_pk3() ? wads_[file].find(name, {Section::patches})
                                   : wads_[file].find(name, {Section::patches, Section::global})})
            if (const auto use = lump != nullptr ? use_of(*lump, listed_patches_) : std::nullopt;
                use && (use == TextureUse::patch || picture_header(*lump)))
                found.push_back({file, *use, nullptr, lump});

    const auto add_entry = [&](const Texture* texture) {
        if (texture != nullptr)
            found.push_back({texture->file, texture->use, texture});
    };
    if (const auto number = override_numbers_.find(name); number != override_numbers_.end())
        add_entry(&tables_.walls[number->second]);
    add_entry(texture(name));
    add_entry(flat(name));
    std::vector<int> defined;
    for (auto [at, end] = other_numbers_.equal_range(name); at != end; ++at)
        defined.push_back(at->second);
    std::ranges::sort(defined);
    for (const int number : defined)
        add_entry(&others_[number]);
    return found;
}

TextureSet::Namesake TextureSet::find_in_zdoom(LumpName name, TextureUse use) const {
    const auto rank = [&](const Namesake& one) {
        const bool is_null = one.texture != nullptr && one.texture->is_dummy;
        const int fit = suits(one.use, use)              ? 3
                        : is_null                        ? 0
                        : one.use == TextureUse::graphic ? 1
                                                         : 2;
        return std::tuple(fit, one.file, one.use);
    };
    Namesake best;
    for (const Namesake& one : namesakes(name))
        if (best.file < 0 || rank(one) >= rank(best))
            best = one;
    if (best.file >= 0 || name.text().find('/') == std::string_view::npos)
        return best;
    const Lump* file = find_path(wads_, name.text());
    return file != nullptr && picture_header(*file)
               ? Namesake{static_cast<int>(wads_.size()), TextureUse::any, nullptr, file}
               : Namesake();
}

TextureSet::StandIn& TextureSet::stand_in(const Namesake& found) const {
    const std::lock_guard lock(*stand_ins_mutex_);
    const auto [place, is_new] = stand_ins_.try_emplace(
        found.lump != nullptr ? static_cast<const void*>(found.lump) : found.texture);
    if (is_new) {
        Texture& texture = place->second.texture;
        texture = found.lump != nullptr ? texture_of(*found.lump, found.use) : *found.texture;
        texture.file = found.file;
        stand_ins_by_texture_[&texture] = &place->second;
    }
    return place->second;
}

const Texture* TextureSet::find(Surface surface, LumpName name) const {
    const Texture* own = in_table(surface, name);
    if (!rules().loading.mixes_walls_and_flats ||
        (own != nullptr && (surface == Surface::wall || !override_numbers_.contains(name))))
        return own;
    const std::pair key(surface, name.bits());
    {
        const std::lock_guard lock(*stand_ins_mutex_);
        if (const auto known = found_elsewhere_.find(key); known != found_elsewhere_.end())
            return known->second;
    }
    const Namesake found =
        find_in_zdoom(name, surface == Surface::wall ? TextureUse::wall : TextureUse::flat);
    const Texture* texture = found.texture;
    if (found.file >= 0 && (texture == nullptr || !place_of(*texture)))
        texture = &stand_in(found).texture;
    const std::lock_guard lock(*stand_ins_mutex_);
    return found_elsewhere_[key] = texture;
}

std::vector<const Texture*> TextureSet::from(const Texture& first, std::size_t count) const {
    std::vector<const Texture*> run{&first};
    if (const auto place = place_of(first)) {
        for (const Texture& next : table(place->first).subspan(place->second + 1)) {
            if (run.size() > count || next.file != first.file)
                break;
            // Of pictures with one name, only the last has an entry.
            if (next.use == first.use &&
                !(next.is_hidden && next.kind == TextureKind::picture &&
                  find_lump(wads_, next.name(), {next.source->section}) != next.source))
                run.push_back(&next);
        }
    } else if (first.kind == TextureKind::picture && first.file < std::ssize(wads_)) {
        const std::span<const Lump> lumps = wads_[first.file].lumps();
        for (const Lump& next : lumps.subspan(first.source - lumps.data() + 1)) {
            if (run.size() > count)
                break;
            if (use_of(next, listed_patches_) == first.use && picture_header(next))
                run.push_back(&stand_in({first.file, first.use, nullptr, &next}).texture);
        }
    }
    return run;
}

std::vector<const Texture*> TextureSet::between(const Texture& a, const Texture& b) const {
    if (a.use != b.use || a.file != b.file)
        return {};
    const bool in_table = place_of(a).has_value();
    if (!in_table && (a.kind != TextureKind::picture || b.kind != TextureKind::picture))
        return {&a, &b};
    const std::ptrdiff_t distance = in_table ? &b - &a : b.source - a.source;
    std::vector<const Texture*> run = from(distance >= 0 ? a : b, std::abs(distance));
    if (const auto end = std::ranges::find(run, distance >= 0 ? &b : &a); end != run.end())
        run.erase(end + 1, run.end());
    return run;
}

std::vector<const Texture*> frames_in(const TextureSet& set, const AnimdefsEntry& entry) {
    const Texture* first = set.find(entry.surface, LumpName::in_full(entry.name));
    if (first == nullptr)
        return {};
    int highest = 1;
    std::vector<const Texture*> named;
    for (const std::string_view frame : entry.frames) {
        if (const auto number = parse_number<int>(frame))
            highest = std::max(highest, *number);
        else if (const Texture* texture = set.find(entry.surface, LumpName::in_full(frame)))
            named.push_back(texture);
    }
    std::vector<const Texture*> frames = set.from(*first, highest - 1);
    if (entry.kind == AnimdefsEntry::Kind::range && !named.empty())
        if (std::vector<const Texture*> run = set.between(*first, *named.back()); !run.empty()) {
            if (run.front() != first)
                std::ranges::reverse(run);
            return run;
        }
    frames.insert(frames.end(), named.begin(), named.end());
    return frames;
}

} // namespace mw::doom
