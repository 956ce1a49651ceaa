#include "commands.hpp"
#include "look.hpp"
#include "rules.hpp"
#include "tables.hpp"

#include "report/html.hpp"

#include <set>

namespace mw::wadtex {
namespace {

constexpr cli::Option old_argument{"OLD", "", "A WAD", cli::Role::input, cli::Count::one};
constexpr cli::Option new_argument{"NEW", "", "Another", cli::Role::input, cli::Count::one};

const Rule packs_differ{"packs-differ", Severity::error, "Two packs show different things.",
                        "Pixels count, and not how a texture is put together from patches."};

enum class Fate { added, removed, changed };

constexpr std::string_view fate_names[] = {"added", "removed", "changed"};

struct Difference {
    Fate fate;
    std::string_view kind;
    LumpName name;
};

Fate fate_of(bool was_there, bool is_there) {
    if (was_there == is_there)
        return Fate::changed;
    return is_there ? Fate::added : Fate::removed;
}

std::set<LumpName> names_in(const TextureSet& before, const TextureSet& after, Surface surface) {
    std::set<LumpName> names;
    for (const TextureSet* set : {&before, &after})
        for (int number = 0; number < set->size(surface); ++number)
            names.insert(set->name(surface, number));
    return names;
}

// What each working animation and switch does, by its kind and first name.
using Behaviours = std::map<std::pair<std::string_view, LumpName>, std::pair<Names, int>>;

Behaviours behaviours_in(const TextureSet& set) {
    Behaviours behaviours;
    for (const Animation& animation : set.animations())
        if (Names frames = frames_in(set, animation); !frames.empty())
            behaviours[{"animation", animation.first}] = {std::move(frames), animation.tics};
    for (const Switch& pair : set.switches())
        if (set.texture(pair.off) != nullptr)
            behaviours.insert({{"switch", pair.off}, {{pair.on}, 0}});
    return behaviours;
}

void compare_behaviours(const Behaviours& before, const Behaviours& after,
                        std::vector<Difference>& differences) {
    Behaviours both = before;
    both.insert(after.begin(), after.end());
    for (const auto& [key, behaviour] : both)
        if (!before.contains(key) || !after.contains(key) || after.at(key) != behaviour)
            differences.push_back(
                {fate_of(before.contains(key), after.contains(key)), key.first, key.second});
}

Report report_of(std::span<const Difference> differences, std::size_t unchanged) {
    Report report;
    std::array<Value::List, std::size(fate_names)> lists;
    for (const Difference& difference : differences) {
        const int fate = static_cast<int>(difference.fate);
        report.lines.push_back(
            fmt::format("{:<7} {:<9} {}", fate_names[fate], difference.kind, difference.name));
        lists[fate].emplace_back(object(difference.kind, difference.name).text());
    }
    for (std::size_t fate = 0; fate < lists.size(); ++fate) {
        report.summary += fmt::format("{} {}, ", lists[fate].size(), fate_names[fate]);
        report.data.push_back({std::string(fate_names[fate]), std::move(lists[fate])});
    }
    report.summary += fmt::format("{} the same", unchanged);
    return report;
}

Report run_diff(const cli::Arguments& arguments) {
    const Target& target = arguments.target(Family::doom);
    const auto load = [&](const cli::Option& argument) {
        const Wad wad = open_wad(arguments.path(argument));
        return load_soundly(stacked(base_wads(arguments), {&wad, 1}), as_intended(target));
    };
    const TextureSet before = load(old_argument);
    const TextureSet after = load(new_argument);
    const bool shows = arguments.has(cli::report_option);
    const Painter painter{after.rules(), shows ? palette_for(arguments, after) : after.palette()};

    std::vector<Difference> differences;
    std::size_t unchanged = 0;
    std::string page;
    for (const Surface surface : both_surfaces) {
        for (const LumpName name : names_in(before, after, surface)) {
            const Look was = Look::of(before, surface, name);
            const Look is = Look::of(after, surface, name);
            if (was.matches(is, painter)) {
                ++unchanged;
                continue;
            }
            differences.push_back({fate_of(bool(was), bool(is)), name_of(surface), name});
            if (shows)
                page += side_by_side(surface, name, {{was, "old"}, {is, "new"}}, painter);
        }
    }
    compare_behaviours(behaviours_in(before), behaviours_in(after), differences);
    if (before.has_palette() && after.has_palette() && before.palette() != after.palette())
        differences.push_back({Fate::changed, "palette", "PLAYPAL"});

    Report report = report_of(differences, unchanged);
    report.target = target.name;
    if (!differences.empty())
        report.findings.push_back(
            {&packs_differ,
             {arguments.text(new_argument)},
             fmt::format("it differs from {}", arguments.text(old_argument))});
    if (shows)
        write_file(arguments.path(cli::report_option),
                   html::page("wadtex diff", report.summary, page));
    return report;
}

} // namespace

std::vector<const Rule*> diff_rules() {
    return {&packs_differ};
}

cli::Command diff_command() {
    return {"diff",
            "Compare two packs by their pixels, animations and switches",
            "wadtex diff GOTHIC1.WAD GOTHIC2.WAD --base DOOM2.WAD",
            {old_argument, new_argument, cli::base_option, cli::palette_option, cli::target_option,
             cli::report_option},
            run_diff};
}

} // namespace mw::wadtex
