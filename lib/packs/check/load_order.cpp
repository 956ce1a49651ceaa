#include "packs/check/faults.hpp"

#include "base/text.hpp"
#include "game/doom/mod.hpp"
#include "packs/check/check.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

constexpr std::string_view merge_them = "Merge the packs with `wadtex merge`.";

const Rule wrong_patches{"wrong-patches", Severity::error,
                         "A texture takes patches that were meant for another.", merge_them};
const Rule texture_lost{"texture-lost", Severity::warning,
                        "A later list replaces the one that defines a texture.", merge_them};
const Rule look_replaced{"look-replaced", Severity::warning,
                         "A later pack gives a pack's texture or flat another look.", merge_them};
const Rule flat_lost{"flat-lost", Severity::error,
                     "A flat lies outside the markers that the target uses.",
                     "A pack's flats must stand between FF_START and F_END."};
const Rule sky_lost{"sky-lost", Severity::error, "A later list lacks a sky of the game.",
                    "The engines quit or crash on the maps that have it."};
const Rule palette_replaced{"palette-replaced", Severity::warning,
                            "A pack's palette recolours the other packs.",
                            "Take it out, or convert the others to it."};
const Rule extras_ignored{"extras-ignored", Severity::warning,
                          "The target does not read TX_ pictures or TEXTURES.",
                          "Define those textures in TEXTURE1, or choose --target zdoom."};

class LoadOrderCheck {
public:
    LoadOrderCheck(const Packs& all, const TextureSet& loaded, const Mod& mod)
        : all_(all), loaded_(loaded), mod_(mod), target_(mod.target()),
          only_stands_in_(std::ranges::any_of(all.packs,
                                              [&](const Pack& pack) {
                                                  return all.base.is_originals_list(
                                                      pack.listed_names());
                                              }) &&
                          mod.has_maps()) {}

    Findings run() {
        check_patch_names();
        check_base_walls();
        check_flats(all_.base.tables.flats, true);
        for (const Pack& pack : all_.packs) {
            check_walls(pack.tables.walls, false);
            check_flats(pack.tables.flats, false);
            check_zdoom_walls(pack);
        }
        append(findings_, check_lost_tables(all_, loaded_, lost_.walls, target_));
        check_skies();
        check_maps();
        check_palette();
        return std::move(findings_);
    }

private:
    Finding& add(const Rule& rule, Origin origin, std::string_view kind, const Names& names,
                 std::string message) {
        return findings_.emplace_back(
            finding_about(rule, std::move(origin), kind, names, std::move(message)));
    }

    // Both loads have the same records under the same numbers, and differ only in their patches.
    void check_patch_names() {
        Findings ignored;
        const TextureSet intended({loaded_.wads().begin(), loaded_.wads().end()},
                                  as_intended(target_), ignored);
        FaultyTextures misread;
        FaultyTextures shadowed;
        for (std::size_t number = 0; number < loaded_.textures().size(); ++number) {
            const Texture& got = loaded_.textures()[number];
            const Texture& meant = intended.textures()[number];
            if (got.is_hidden || got.is_dummy || same_recipe(got, meant))
                continue;
            reported_.insert(got.name());
            if (got.def != meant.def)
                misread.add(got);
            else
                shadowed.add(got);
        }
        misread.report(wrong_patches, Severity::error,
                       "{0} would take the wrong patches, since the list is read through a later "
                       "file's PNAMES; merge the packs",
                       findings_);
        shadowed.report(wrong_patches, Severity::error,
                        "{0} would take a flat or sprite that is named like a patch; rename one",
                        findings_);
    }

    // A project for the original game replaces a free IWAD's list, and is not there to play that
    // IWAD's maps. What it takes from those is worth only a note.
    void check_base_walls() {
        if (!only_stands_in_) {
            check_walls(all_.base.tables.walls, true);
            return;
        }
        std::vector<TableEntry> walls = all_.base.tables.walls;
        const auto extras =
            std::stable_partition(walls.begin(), walls.end(), [&](const TableEntry& wall) {
                return !all_.base.is_extra_wall(wall.name());
            });
        check_walls({walls.begin(), extras}, true);
        const Iwad& iwad = all_.base.set.iwad();
        const std::size_t before = findings_.size();
        check_walls({extras, walls.end()}, true);
        for (Finding& finding : std::span(findings_).subspan(before)) {
            finding.severity = Severity::note;
            finding.message = fmt::format(
                "the mod's list is {}'s, and leaves out {} that only {} has",
                iwad.stands_in_for->title, counted(finding.objects.size(), "texture"), iwad.title);
        }
    }

    // Packs are meant to change the base's looks, but not each other's.
    void check_walls(std::span<const TableEntry> walls, bool of_base) {
        FaultyTextures lost;
        FaultyTextures repatched;
        FaultyTextures redefined;
        for (const TableEntry& wall : walls) {
            const Texture& meant = wall.texture;
            if (meant.is_dummy || meant.is_hidden ||
                (!of_base && wall.change != Change::deliberate))
                continue;
            const Texture* got = loaded_.texture(wall.name());
            if (got == nullptr || got->is_dummy) {
                const bool shows_as_sky =
                    got != nullptr &&
                    std::ranges::count(loaded_.iwad().stock.skies, wall.name()) > 0;
                if (lost_.walls.insert(wall.name()).second && !shows_as_sky)
                    lost.add(meant);
            } else if (!of_base && got->is_listed() && !reported_.contains(wall.name()) &&
                       !loaded_.painter().same_look(meant, *got)) {
                (got->def == meant.def ? repatched : redefined).add(meant);
            }
        }
        lost.report(
            texture_lost, Severity::warning,
            "{0} would vanish, since a later file's list replaces this one; merge the packs",
            findings_);
        repatched.report(wrong_patches, Severity::error,
                         "{0} would take another pack's patches of the same names; merge the packs",
                         findings_);
        redefined.report(look_replaced, Severity::warning,
                         "another file's definition of {0} wins, and looks different", findings_);
    }

    void check_flats(std::span<const TableEntry> flats, bool of_base) {
        Names lost;
        Names replaced;
        for (const TableEntry& flat : flats) {
            if (flat.texture.kind != TextureKind::picture)
                continue;
            const Lump& lump = *flat.texture.source;
            const Texture* got = loaded_.flat(lump.name);
            if (got == nullptr && lost_.flats.insert(lump.name).second)
                lost.push_back(lump.name);
            if (got == nullptr || got->kind != TextureKind::picture)
                continue;
            const bool may_replace = of_base && got->source->section == Section::flats;
            if (!may_replace && flat.name() == lump.name && flat.change == Change::deliberate &&
                !same_bytes(*got->source, lump))
                replaced.push_back(flat.name());
        }
        if (!lost.empty())
            add(flat_lost, *flats.back().texture.source->holder, "flat", lost,
                fmt::format("{} takes flats only from between {}, which leaves out {}; a pack's "
                            "must stand between FF_START and F_END",
                            target_.title,
                            loaded_.rules().loading.has_sections
                                ? "a start and an end marker"
                                : "the last F_START and the last F_END",
                            some("flat", lost)));
        if (!replaced.empty())
            add(look_replaced, *flats.back().texture.source->holder, "flat", replaced,
                fmt::format("a later lump of the same name replaces {}", some("flat", replaced)));
    }

    void check_zdoom_walls(const Pack& pack) {
        const bool are_read = loaded_.rules().loading.reads_zdoom_textures;
        Names names;
        for (const TableEntry& wall : pack.tables.zdoom_walls) {
            if (wall.texture.is_hidden) // Only a frame, under an alias that no engine knows.
                continue;
            const Texture* got = loaded_.texture(wall.name());
            if (are_read ? !loaded_.painter().same_look(wall.texture, *got) : got == nullptr)
                names.push_back(wall.name());
        }
        if (names.empty())
            return;
        if (are_read)
            add(look_replaced, pack.wad.origin(), "texture", names,
                fmt::format("a later file gives {} another look", some("texture", names)));
        else
            add(extras_ignored, pack.wad.origin(), "texture", names,
                fmt::format("{} reads neither TX_ pictures nor TEXTURES, so it lacks {}",
                            target_.title, some("texture", names)));
    }

    void check_skies() {
        Names lost;
        const bool has_fourth_episode = find_lump(loaded_.wads(), "E4M1") != nullptr;
        // A sky is found by name even as texture 0.
        std::ranges::copy_if(loaded_.iwad().stock.skies, back_inserter(lost), [&](LumpName sky) {
            return lost_.walls.contains(sky) && loaded_.texture(sky) == nullptr &&
                   (sky != "SKY4" || has_fourth_episode);
        });
        if (!lost.empty())
            add(sky_lost, all_.packs.back().wad.origin(), "texture", lost,
                fmt::format("the game's sky loses {}, so the engine quits or crashes on the maps "
                            "under it",
                            some("texture", lost)));
    }

    void check_maps() {
        if (lost_.walls.empty() && lost_.flats.empty())
            return;
        std::map<LumpName, MapLumps> played;
        for (const Wad& wad : loaded_.wads())
            for (const MapLumps& map : readable_maps(wad))
                played[map.name()] = map;
        // A WAD of nothing but maps is not among those, and the rules of maps judge it.
        for (const FoundMap& own : mod_.maps())
            if (const auto found = played.find(own.name);
                found != played.end() && all_.base.holds(found->second.lumps.data()))
                played.erase(found);
        for (const auto& entry : played) {
            try {
                check_map(entry.second);
            } catch (const Error& error) {
                findings_.push_back(unreadable(error));
            }
        }
    }

    void check_map(const MapLumps& map) {
        UsedNames used;
        collect_names(map, used);
        if (only_stands_in_ && all_.base.holds(map.lumps.data()))
            std::erase_if(used.walls, [&](LumpName name) { return all_.base.is_extra_wall(name); });
        const bool quits = loaded_.rules().quits_on.unknown_name_in_map;
        for (const Surface surface : both_surfaces) {
            Names gone;
            std::ranges::copy_if(used[surface], back_inserter(gone),
                                 [&](LumpName name) { return lost_[surface].contains(name); });
            if (gone.empty())
                continue;
            std::ranges::sort(gone, std::less());
            Finding& finding =
                add(map_loses_textures, map.origin(), name_of(surface), gone,
                    fmt::format("{} loses {}, so {}", map.name(), some(name_of(surface), gone),
                                quits ? "vanilla quits on loading it"
                                      : "nothing right is drawn there"));
            finding.objects.push_back(object("map", map.name()));
            finding.severity = error_if(quits);
        }
    }

    void check_palette() {
        const Lump* used = find_lump(loaded_.wads(), "PLAYPAL");
        if (used == nullptr || all_.base.holds(used))
            return;
        for (const Pack& pack : all_.packs) {
            const Lump* meant = find_lump(stacked(all_.base.set.wads(), {&pack.wad, 1}), "PLAYPAL");
            if (meant != nullptr && has_own_colours(pack) &&
                meant->text().substr(0, palette_bytes) != used->text().substr(0, palette_bytes))
                add(palette_replaced, used->origin(), "lump", {"PLAYPAL"},
                    fmt::format("this palette also colours {}, which was drawn for another",
                                file_of(pack.wad)));
        }
    }

    const Packs& all_;
    const TextureSet& loaded_;
    const Mod& mod_;
    const Target& target_;
    bool only_stands_in_; // The base is a free IWAD, and the mod has maps for the original game.
    Findings findings_;
    UsedNames lost_;
    NameSet reported_; // Textures with the wrong patches.
};

constexpr const Rule* all_load_order_rules[] = {
    &wrong_patches, &texture_lost,       &look_replaced,    &flat_lost,
    &sky_lost,      &map_loses_textures, &palette_replaced, &extras_ignored};

} // namespace

const Rule map_loses_textures{"map-loses-textures", Severity::warning,
                              "A map uses textures or flats that the load order loses.",
                              merge_them};

const RuleGroup load_order_rules{"Doom: what packs do to each other", all_load_order_rules};

Findings check_load_order(const Packs& all, const TextureSet& loaded, const Mod& mod) {
    return LoadOrderCheck(all, loaded, mod).run();
}

} // namespace mw::doom
