#include "game/buildeng/blood/episodes.hpp"

#include "base/text.hpp"
#include "game/buildeng/mod.hpp"
#include "script/sound_files.hpp"

#include <algorithm>

namespace mw::build::blood {
namespace {

using script::IniSection;

const Rule level_without_section{
    "level-without-section", Severity::error, "An episode lists a map that has no section.",
    "Blood quits as it starts. Add a section of the map's name to the INI, with nothing after its "
    "closing bracket."};
const Rule ending_leads_nowhere{
    "ending-leads-nowhere", Severity::error, "An exit leads past the last map of its episode.",
    "EndingA and EndingB give the number of a MapN key. Blood does not check it, and quits when "
    "the player takes that exit. Correct the number, or leave the key out to end the episode."};
const Rule ini_line_ignored{
    "ini-line-ignored", Severity::warning, "Blood never reads an episode or a map of an INI.",
    "It reads [Episode1] to [Episode7], and in each Map1 to Map64, until a number is missing. A "
    "space or comment after a section's closing bracket hides it. Close the gap."};

constexpr const Rule* rules_of_episodes[] = {&level_without_section, &ending_leads_nowhere,
                                             &ini_line_ignored};

constexpr int most_episodes = 7;
constexpr int most_levels = 64;

class EpisodeReader {
public:
    EpisodeReader(const Mod& mod, Episodes& episodes, script::Ini ini)
        : mod_(mod), episodes_(episodes), sources_(episodes.sources), ini_(std::move(ini)) {}

    void read() {
        int count = 0;
        while (count < most_episodes && episode(count + 1) != nullptr)
            read_episode(*episode(++count));
        const std::string next = fmt::format("Episode{}", count + 1);
        if (const auto hidden = ini_.hidden_sections.find(Name(next));
            hidden != ini_.hidden_sections.end())
            sources_.report(ini_line_ignored, hidden->second,
                            "something follows the bracket on this line, so Blood reads neither "
                            "this episode nor any later one");
        else if (const IniSection* later = episode(count + 2); later != nullptr && count > 0)
            sources_.report(ini_line_ignored, later->place,
                            fmt::format("there is no [{}], so Blood stops before this", next));
    }

private:
    const IniSection* episode(int number) const {
        return ini_.find(fmt::format("Episode{}", number));
    }

    void read_episode(const IniSection& episode) {
        const auto map_key = [&](std::size_t number) {
            return episode.find(fmt::format("Map{}", number));
        };
        std::vector<const IniSection::Value*> maps;
        while (maps.size() < most_levels && map_key(maps.size() + 1) != nullptr)
            maps.push_back(map_key(maps.size() + 1));
        if (const auto* later = map_key(maps.size() + 2))
            sources_.report(
                ini_line_ignored, later->place,
                fmt::format("there is no Map{}, so Blood stops before this", maps.size() + 1));
        const auto* bloodbath_only = episode.find("BloodBathOnly");
        for (const IniSection::Value* map : maps)
            read_level(*map, maps.size(),
                       bloodbath_only == nullptr || bloodbath_only->number() == 0);
        for (const char* key : {"CutSceneA", "CutSceneB", "CutWavA", "CutWavB"})
            if (const auto* cutscene = episode.find(key))
                refer_to_cutscene(*cutscene);
    }

    void read_level(const IniSection::Value& map, std::size_t map_count, bool needs_exit) {
        const std::string file =
            std::string(map.text) + (has_extension(map.text, ".map") ? "" : ".MAP");
        sources_.refer(file, map.place, Severity::error);
        if (needs_exit)
            episodes_.levels_with_exit.emplace(script::tidy_path(file));
        const IniSection* section = ini_.find(map.text);
        if (section == nullptr) {
            const auto hidden = ini_.hidden_sections.find(Name(map.text));
            sources_
                .report(level_without_section, map.place,
                        hidden == ini_.hidden_sections.end()
                            ? fmt::format("there is no section [{}], so Blood quits", map.text)
                            : fmt::format("something follows [{}] on line {}, which hides the "
                                          "section, so Blood quits",
                                          map.text, sources_.line(hidden->second)))
                .objects = {object("map", map.text)};
            return;
        }
        for (const char* key : {"EndingA", "EndingB"})
            if (const auto* ending = section->find(key);
                ending != nullptr && ending->number() > static_cast<long>(map_count))
                sources_
                    .report(ending_leads_nowhere, ending->place,
                            fmt::format("{} leads to Map{}, and the episode has {}", key,
                                        ending->number(), counted(map_count, "map")))
                    .objects = {object("map", map.text), object("key", key)};
        if (const auto* song = section->find("Song"); song != nullptr && !song->text.empty())
            refer_to_song(*song, section->find("Track"));
    }

    void refer_to_song(const IniSection::Value& song, const IniSection::Value* track) {
        const bool is_file = sources_.search().find(song.text).has_value();
        const std::string name = std::string(song.text) + (is_file ? "" : ".MID");
        const std::string on_cd =
            fmt::format("blood{:02}.ogg", track != nullptr ? track->number() : 0);
        if (sources_.search().find(on_cd))
            sources_.refer(on_cd, track != nullptr ? track->place : song.place, Severity::warning,
                           script::FileUse::music);
        refer_to_sound(sources_, name, song.place, script::FileUse::music, mod_.target());
    }

    // A missing one is skipped, and the game's own are on its CD, so none is asked for.
    void refer_to_cutscene(const IniSection::Value& cutscene) {
        const std::string name(cutscene.text.substr(cutscene.text.find(':') + 1));
        for (const std::string& path : {name, "movie/" + name})
            if (!name.empty() && sources_.search().find(path))
                sources_.refer(path, cutscene.place, Severity::note);
    }

    const Mod& mod_;
    Episodes& episodes_;
    script::Sources& sources_;
    script::Ini ini_;
};

bool is_named_by_manifest(const Mod& mod, const Entry& entry) {
    return std::ranges::any_of(mod.manifests(), [&](const AddonJson& manifest) {
        return equal_ignoring_case(script::tidy_path(manifest.ini), entry.name);
    });
}

} // namespace

constinit const RuleGroup episode_rules{"Blood: episodes", rules_of_episodes};

Episodes load_episodes(const Mod& mod) {
    Episodes episodes{script::Sources(script::FileSearch(mod.files()))};
    if (&build_game(mod.target()) != &blood_game)
        return episodes;
    for (const Entry& entry : mod.own().entries()) {
        const bool is_named = is_named_by_manifest(mod, entry);
        // The start-up window offers every INI at the top.
        if (!is_named && (!has_extension(entry.name, ".ini") || leaf_of(entry.name) != entry.name))
            continue;
        try {
            const Blob file = mod.own().read(entry);
            if (!is_named && to_upper(file.text()).find("[EPISODE1]") == std::string::npos)
                continue; // Some other program's.
            const script::FileId id = episodes.sources.add_root(file);
            EpisodeReader(mod, episodes, read_ini(episodes.sources, id)).read();
        } catch (const Error& error) {
            episodes.findings.push_back(unreadable(error));
        }
    }
    return episodes;
}

} // namespace mw::build::blood
