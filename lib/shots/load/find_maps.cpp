#include "shots/load/find_maps.hpp"

#include "base/name.hpp"
#include "base/text.hpp"
#include "shots/load/families.hpp"
#include "shots/rules.hpp"

#include <algorithm>

namespace mw::shots {
namespace {

const Rule maps_left_out{
    "maps-left-out", Severity::warning, "Some of an input's maps were not shot.",
    "One run takes the maps of one family, and a folder's own before those of the archives in it. "
    "Choose the family with --target, or name the archive itself. For an archive it is a note, "
    "since that is most often packed from the folder."};

constexpr const Rule* rules_of_inputs[] = {&maps_left_out};

struct FamilyRow {
    Family family;
    FindMaps* find;
};

// An input that holds maps of several families is taken for the first, unless --target says.
constexpr FamilyRow families[] = {
    {Family::wolf, find_wolf_maps},
    {Family::build, find_build_maps},
    {Family::doom, find_doom_maps},
};

// A pack that is only shown in its base's maps has none to leave out.
void report_left_out(const Mods& mods, std::optional<Family> taken, const Origin& input,
                     Findings& findings) {
    std::vector<std::string> files;
    const auto add = [&](Family family, const Origin& map) {
        if (family != taken && (files.empty() || files.back() != map.file))
            files.push_back(map.file);
    };
    for (const auto& mod : mods.build)
        for (const ArchivedFile& map : mod->maps())
            add(Family::build, map.origin());
    for (const auto& mod : mods.doom)
        for (const doom::FoundMap& map : mod->maps())
            add(Family::doom, map.origin);
    for (const auto& mod : mods.wolf)
        add(Family::wolf, mod->files().maps.origin());
    if (files.empty())
        return;
    Finding& finding = findings.emplace_back(
        Finding{&maps_left_out, input,
                fmt::format("the maps of {} were left out; {}", listed(files, 4),
                            taken ? "choose their game with --target"
                                  : "name an archive to shoot its maps")});
    for (const std::string& file : files)
        finding.objects.push_back(object("file", leaf_of(file)));
    finding.severity = taken ? Severity::warning : Severity::note;
    finding.lists_faults = true;
}

} // namespace

const RuleGroup input_rules{"Shots: the input", rules_of_inputs};

std::vector<MapList> map_lists(const Mods& mods) {
    std::vector<MapList> lists;
    const auto add = [&](FindMaps* find, const Mods& some) {
        try {
            lists.push_back(find(some, {}, {}, true));
        } catch (const Error&) {
            return;
        }
    };
    add(find_doom_maps, mods);
    for (const auto& mod : mods.build)
        add(find_build_maps, {.build = {mod}});
    for (const auto& mod : mods.wolf)
        add(find_wolf_maps, {.wolf = {mod}});
    return lists;
}

MapList find_maps(const Path& input, const ModOptions& options, bool with_sprites) {
    const Origin origin{input.string()};
    OpenInputs inputs = open_mods({&input, 1}, options);
    std::vector rows(std::begin(families), std::end(families));
    if (options.target != nullptr)
        std::stable_partition(rows.begin(), rows.end(),
                              [&](FamilyRow row) { return row.family == options.target->family; });
    for (const FamilyRow row : rows) {
        MapList list = row.find(inputs.mods, options, origin, with_sprites);
        if (list.maps.empty())
            continue;
        std::erase_if(inputs.findings,
                      [](const Finding& finding) { return finding.severity == Severity::note; });
        report_left_out(inputs.mods, row.family, origin, inputs.findings);
        report_left_out(inputs.inner, std::nullopt, origin, inputs.findings);
        list.input = input;
        list.shared_findings = [opening = std::move(inputs.findings), rest = list.shared_findings] {
            Findings all = opening;
            append(all, rest());
            drop_repeats(all);
            return all;
        };
        return list;
    }
    for (const Finding& finding : inputs.findings)
        if (finding.severity == Severity::error)
            throw Error(finding.origin, finding.message);
    fail(origin, "it holds no map{}",
         inputs.inner.empty() ? "" : " of its own; name an archive in it");
}

} // namespace mw::shots
