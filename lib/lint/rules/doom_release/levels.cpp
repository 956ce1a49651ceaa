#include "lint/rules/doom_release/checks.hpp"

#include "doom/lump_kind.hpp"
#include "doom/scripts.hpp"
#include "doom/tokens.hpp"
#include "game/doom/level_order.hpp"
#include "lint/rules/doom/checks.hpp"

#include <algorithm>
#include <set>

// UMAPINFO, MAPINFO and the chain of levels.
namespace mw::doom {
namespace {

constexpr Rule map_info_syntax{
    "map-info-syntax", Severity::error, "UMAPINFO or MAPINFO does not parse.",
    "The ports that read it quit at start-up. Only the first mistake of each lump is found. In "
    "UMAPINFO, names of lumps stand in double quotes and have eight letters at most, and there are "
    "no semicolons."};

constexpr Rule map_info_name_missing{
    "map-info-name-missing", Severity::error,
    "UMAPINFO or MAPINFO names a sky, a picture or music that is not loaded.",
    "dsda-doom quits without a map's sky, which must be a texture, or without its exitpic, "
    "enterpic "
    "or endpic. Only Woof quits without a levelpic. That, the other names, and all under ZDoom are "
    "warnings. It is a note for a picture that no player comes to."};

constexpr Rule next_level_missing{
    "next-level-missing", Severity::error,
    "An exit or an episode leads to a map that does not exist.",
    "The engine quits there. Past MAP32 the ports count on, unless UMAPINFO gives the map a `next` "
    "or an ending. It is a warning if the map is reached only by warping, or only a script could "
    "take the exit; and a note if the map has no such exit."};

constexpr Rule level_not_reached{
    "level-not-reached", Severity::note, "No chain of exits leads to one of the mod's maps.",
    "Players come there only by warping. Look for a mistyped `next`, or a secret exit that is "
    "missing."};

constexpr Rule level_repeats{"level-repeats", Severity::warning,
                             "A map's exit leads to that same map.",
                             "The player can never get past it. Correct its `next`. It is a note "
                             "for a map with no exit, which is how a closing map is often listed."};

enum class Chance { never, maybe, surely };

// Follows the exits from each episode's first map. A map of the base is taken to have both kinds.
class LevelChain {
public:
    explicit LevelChain(const ReleaseCheck& check) : check_(check) {
        std::vector<LumpName> ahead;
        const auto reach = [&](LumpName map) {
            if (check.has_map(map) && reached_.insert(map).second)
                ahead.push_back(map);
        };
        for (const NextLevel& first : first_levels(check.mod))
            reach(first.map);
        while (!ahead.empty()) {
            const LumpName map = ahead.back();
            ahead.pop_back();
            for (const LevelExit exit : {LevelExit::normal, LevelExit::secret})
                if (const auto next = next_level(check.mod, map, exit);
                    next && (exit == LevelExit::normal || entered_.contains(next->map) ||
                             chance_of(map, exit) != Chance::never)) {
                    entered_.insert(next->map);
                    reach(next->map);
                }
        }
    }

    bool reaches(LumpName map) const { return reached_.contains(map); }
    // Whether it follows an intermission.
    bool enters(LumpName map) const { return entered_.contains(map); }

    // Those that exits of at least this chance lead to. A release ends early on a map with none.
    NameSet played(Chance least) const {
        NameSet played;
        std::vector<LumpName> ahead;
        for (const NextLevel& first : first_levels(check_.mod))
            ahead.push_back(first.map);
        while (!ahead.empty()) {
            const LumpName map = ahead.back();
            ahead.pop_back();
            if (!check_.has_map(map) || !played.insert(map).second)
                continue;
            for (const LevelExit exit : {LevelExit::normal, LevelExit::secret})
                if (const auto next = next_level(check_.mod, map, exit);
                    next && chance_of(map, exit) >= least)
                    ahead.push_back(next->map);
        }
        return played;
    }

    // Whether a player can leave a map that way.
    Chance chance_of(LumpName name, LevelExit exit) const {
        const auto found = check_.own_maps.find(name);
        if (found == check_.own_maps.end())
            return exit == LevelExit::normal ? Chance::surely : Chance::maybe;
        try {
            return chance_in(found->second, read_map(found->second), exit);
        } catch (const Error&) {
            return Chance::maybe; // The check of that map reports it.
        }
    }

private:
    Chance chance_in(const FoundMap& found, const Map& map, LevelExit exit) const {
        std::vector<int> lines;
        for (int index = 0; index < std::ssize(map.lines); ++index)
            if (const int number = map.lines[index].special.number;
                number != 0 && level_exit_of(map.special_set, number) == exit)
                lines.push_back(index);
        if (!lines.empty()) {
            const MapCheck check(map, found, false);
            return std::ranges::any_of(lines,
                                       [&](int line) {
                                           return check.may_reach({MapObject::line, line});
                                       })
                       ? Chance::surely
                       : Chance::maybe; // A voodoo doll may cross it.
        }
        if (has_other_exit(found, map, exit))
            return Chance::surely;
        const bool is_scripted = map.format != MapFormat::doom ||
                                 !check_.mod.unread_things().empty() ||
                                 check_.mod.patches_change_play();
        return is_scripted ? Chance::maybe : Chance::never;
    }

    bool has_other_exit(const FoundMap& found, const Map& map, LevelExit exit) const {
        constexpr int boss_brain = 88;
        constexpr int ending_sector = 11;
        if (const LevelEntry* entry = check_.mod.map_info().entry(found.name);
            entry != nullptr && entry->boss_actions)
            for (const BossSpecial& action : *entry->boss_actions)
                if (level_exit_of(SpecialSet::doom, action.special.number) == exit)
                    return true;
        return exit == LevelExit::normal && map.special_set == SpecialSet::doom &&
               (std::ranges::count(map.things, boss_brain, &Thing::type) > 0 ||
                std::ranges::count(map.sectors, ending_sector, &Sector::special) > 0);
    }

    const ReleaseCheck& check_;
    NameSet reached_;
    NameSet entered_;
};

void check_exit(ReleaseCheck& check, const LevelChain& chain, LumpName map, LevelExit exit) {
    const std::optional<NextLevel> next = next_level(check.mod, map, exit);
    const std::optional<NextLevel> usual = next_level(check.mod, map, LevelExit::normal);
    if (!next || check.has_map(next->map) ||
        (exit == LevelExit::secret && usual && usual->map == next->map))
        return;
    const LevelEntry* entry = check.mod.map_info().entry(map);
    const Written* place = next->named_at != nullptr ? next->named_at
                           : entry != nullptr        ? &entry->map
                                                     : nullptr;
    const auto own = check.own_maps.find(map);
    if (own == check.own_maps.end() && (place == nullptr || !check.is_own(place->lump)))
        return;
    const Chance chance = chain.chance_of(map, exit);
    if (next->named_at == nullptr &&
        (chance == Chance::never || (chance == Chance::maybe && exit == LevelExit::secret)))
        return;

    const std::string message = fmt::format(
        "the {}exit of {} leads to {}, which does not exist, {}; add the map, or give {} another "
        "`next` or an ending",
        exit == LevelExit::secret ? "secret " : "", map, next->map,
        chance == Chance::never ? "but the map has no such exit"
                                : fmt::format("so {} quits there", check.target.title),
        map);
    Finding& finding = place != nullptr ? check.report_at(next_level_missing, *place, message)
                                        : check.findings.emplace_back(Finding{
                                              &next_level_missing, own->second.origin, message});
    finding.objects = {object("map", map), object("map", next->map)};
    finding.cause = fmt::format("{}", next->map);
    finding.severity = chance == Chance::never
                           ? Severity::note
                           : error_if(chance == Chance::surely && chain.reaches(map));
}

void check_repeat(ReleaseCheck& check, const LevelChain& chain, LumpName map) {
    const std::optional<NextLevel> next = next_level(check.mod, map, LevelExit::normal);
    if (!next || next->map != map || next->named_at == nullptr ||
        !check.is_own(next->named_at->lump))
        return;
    Finding& finding =
        check.report_at(level_repeats, *next->named_at,
                        fmt::format("the exit of {0} leads to {0} again, so the player never gets "
                                    "past it; name the map that follows, or end the game",
                                    map));
    finding.objects = {object("map", map)};
    finding.severity = warning_if(chain.chance_of(map, LevelExit::normal) == Chance::surely);
}

void check_chain(ReleaseCheck& check, const LevelChain& chain) {
    std::set<LumpName> maps;
    for (const auto& [name, found] : check.own_maps)
        maps.insert(name);
    for (const auto& [name, entry] : check.mod.map_info().entries)
        if (check.has_map(name))
            maps.insert(name);
    for (const LumpName map : maps)
        for (const LevelExit exit : {LevelExit::normal, LevelExit::secret})
            check_exit(check, chain, map, exit);

    for (const auto& [name, entry] : check.mod.map_info().entries)
        check_repeat(check, chain, name);
    for (const NextLevel& first : first_levels(check.mod))
        if (first.named_at != nullptr && !check.has_map(first.map) &&
            check.is_own(first.named_at->lump))
            check
                .report_at(
                    next_level_missing, *first.named_at,
                    fmt::format("an episode begins with {}, which does not exist, so {} quits "
                                "when it is chosen; add the map",
                                first.map, check.target.title))
                .objects = {object("map", first.map)};

    // Scripts send players where they like, and a lone map is meant to be warped to.
    if (check.rules.maps.reads_mapinfo || check.mod.map_info().entries.empty())
        return;
    for (const auto& [name, found] : check.own_maps)
        if (!chain.reaches(name))
            check.findings.push_back(
                {&level_not_reached, found.origin,
                 "no chain of exits leads here from the first map of an episode"});
}

// The word after each `keyword` in the lumps of one name.
NameSet names_after(std::string_view keyword, LumpName script, std::span<const Wad> wads) {
    NameSet names;
    for (const Wad& wad : wads)
        for (const Lump& lump : wad.lumps())
            if (lump.name == script && lump.section == Section::global)
                for (const Lump* file : with_includes(wads, lump))
                    for (Tokens tokens(file->text()); tokens.peek();)
                        if (tokens.next().is(keyword))
                            names.insert(LumpName::in_full(tokens.next().text));
    return names;
}

class LevelNames {
public:
    explicit LevelNames(ReleaseCheck& check)
        : check_(check), wads_(check.mod.wads()), is_zdoom_(check.rules.maps.reads_mapinfo) {
        if (is_zdoom_) {
            sky_boxes_ = names_after("skybox", "GLDEFS", wads_);
            music_aliases_ = names_after("$musicalias", "SNDINFO", wads_);
        }
    }

    // `is_met` is false for a picture that no player comes to.
    void check(const NamedLump& named, bool is_met) {
        const Written& name = named.written;
        if (!check_.is_own(name.lump) || !checked_.insert(name.text.data()).second)
            return;
        const std::optional<std::string> fault = fault_of(named);
        if (!fault)
            return;
        const Quits quits = quits_without(named);
        Finding& finding = check_.report_at(
            map_info_name_missing, name,
            fmt::format("{} {}, so {}", name.text, *fault,
                        quits == Quits::never ? "the player goes without it"
                                              : fmt::format("{} quits when it needs it",
                                                            who_quits(quits, check_.target))));
        finding.objects = {object(named.use == NameUse::sky ? "texture" : "lump", name.name())};
        finding.severity = is_met ? severity_of(quits) : Severity::note;
    }

private:
    Quits quits_without(const NamedLump& named) const {
        if (is_zdoom_ || named.use == NameUse::music || named.use == NameUse::other_picture)
            return Quits::never;
        // dsda-doom does without a levelpic that is not there, but draws whatever has its name.
        const bool is_absent = global_lump(wads_, named.written.name()) == nullptr;
        return named.use == NameUse::level_picture && is_absent ? Quits::in_woof : Quits::always;
    }

    bool has_music(std::string_view name) const {
        if (!is_zdoom_)
            return global_lump(wads_, name) != nullptr;
        name = name.substr(0, name.find(':')); // A number may follow, for a part of a module.
        return find_path(wads_, name) != nullptr ||
               music_aliases_.contains(LumpName::in_full(name)) ||
               find_lump(wads_, name) != nullptr;
    }

    std::optional<std::string> fault_of(const NamedLump& named) const {
        const auto missing_unless = [](bool is_there, const char* fault = "is not loaded") {
            return is_there ? std::nullopt : std::optional<std::string>(fault);
        };
        const LumpName name = named.written.name();
        const TextureSet& textures = check_.mod.textures();
        if (named.use == NameUse::music)
            return missing_unless(has_music(named.written.text));
        if (is_zdoom_)
            return missing_unless(textures.knows(Surface::wall, name) || sky_boxes_.contains(name));
        if (named.use == NameUse::sky)
            return missing_unless(textures.knows(Surface::wall, name),
                                  "is not the name of a texture");
        if (named.use == NameUse::other_picture && textures.flat(name) != nullptr)
            return std::nullopt;
        const Lump* picture = global_lump(wads_, name);
        if (picture == nullptr || !check_.is_own(picture))
            return missing_unless(picture != nullptr && picture_header(*picture),
                                  "is not among the pictures");
        return fault_as_picture(*picture);
    }

    ReleaseCheck& check_;
    std::span<const Wad> wads_;
    bool is_zdoom_;
    NameSet sky_boxes_;
    NameSet music_aliases_;
    std::set<const char*> checked_; // The maps after a `defaultmap` share its names.
};

bool is_met(const LevelChain& chain, LumpName map, const LevelEntry& entry, NameUse use) {
    if (use == NameUse::enter_picture)
        return chain.enters(map);
    return use != NameUse::exit_picture || entry.has_intermission || entry.ends_game != true;
}

void check_level_names(ReleaseCheck& check, const LevelChain& chain) {
    const MapInfo& info = check.mod.map_info();
    if (!check.mod.has_game_data() || (info.entries.empty() && info.names.empty()))
        return;
    LevelNames names(check);
    for (const auto& [map, entry] : info.entries)
        if (check.has_map(map))
            for (const auto& [key, named] : entry.names)
                names.check(named, is_met(chain, map, entry, named.use));
    for (const NamedLump& named : info.names)
        names.check(named, true);
}

void check_levels(ReleaseCheck& check) {
    const std::vector<SyntaxError>& errors = check.mod.map_info().errors;
    for (const SyntaxError& error : errors)
        check.report_at(map_info_syntax, error.at,
                        fmt::format("{} quits at start-up on this {}: {}", check.target.title,
                                    error.at.lump->name, error.message));
    if (!errors.empty() || !check.mod.game().is_known)
        return;
    const LevelChain chain(check);
    check_chain(check, chain);
    check_level_names(check, chain);
}

constexpr const Rule* level_rules[] = {&map_info_syntax, &map_info_name_missing,
                                       &next_level_missing, &level_repeats, &level_not_reached};

} // namespace

PlayedLevels levels_played(const Mod& mod) {
    const ReleaseCheck check(mod);
    const LevelChain chain(check);
    return {chain.played(Chance::surely), chain.played(Chance::maybe)};
}

const ReleaseChecks level_checks{{"Doom releases: map info and the chain of levels", level_rules},
                                 check_levels};

} // namespace mw::doom
