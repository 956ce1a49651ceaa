#include "lint/rules/build_add_on/checks.hpp"

#include "archive/selection.hpp"
#include "base/text.hpp"
#include "game/art_png.hpp"
#include "game/buildeng/art_source/manifest.hpp"
#include "script/rules.hpp"
#include "target/buildeng/limits.hpp"
#include "target/buildeng/stock_files.hpp"
#include "target/mount_rules.hpp"

#include <algorithm>

namespace mw::lint {
namespace {

const Rule file_unused{
    "file-unused", Severity::note, "Nothing loads a file.",
    "No script names it and the game does not look for it. Name it, or leave it out."};
const Rule tiles_not_built{
    "tiles-not-built", Severity::warning, "PNGs named for tiles have no tiles.toml.",
    "They go into no ART file, so the game never shows them. Put a tiles.toml beside them. It is a "
    "note if the add-on has ART files, which may have been made from them."};
const Rule same_as_base{
    "same-as-base", Severity::note, "A file is identical to the base game's.",
    "The game would find its own copy, and that copy may not be yours to publish. Leave it out."};
const Rule file_hidden{
    "file-hidden", Severity::warning, "Two files have one name.",
    "The games ignore letter case and load one of them. Rename or remove the other."};

constexpr std::string_view documents[] = {"*.TXT", "*.MD",   "*.NFO",   "*.DIZ",    "*.HTM*",
                                          "*.PDF", "*.JSON", "README*", "LICEN?E*", "COPYING*"};
constexpr std::string_view audio_extensions[] = {".VOC", ".WAV", ".MID", ".OGG", ".FLAC"};

bool is_audio(std::string_view name) {
    return std::ranges::any_of(audio_extensions,
                               [&](std::string_view e) { return has_extension(name, e); });
}

class FileNeeds {
public:
    explicit FileNeeds(const AddOnCheck& check) : mod_(check.mod), check_(check) {
        for (int number = 0; number < build_limits(mod_.target()).art.files; ++number)
            numbered_art_.emplace(build::art_file_name(number));
    }

    bool may_be_used(const std::string& name) const {
        if (check_.used.contains(Name(name)) || numbered_art_.contains(Name(name)) ||
            is_loaded_unasked(name) || std::ranges::any_of(documents, [&](std::string_view p) {
                return matches_wildcard(p, leaf_of(name));
            }))
            return true;
        if (has_extension(name, ".map") && !defines_levels())
            return true; // It is played as a user map.
        if (!check_.has_all_scripts &&
            (mod_.base().find(name) || could_be_stock(mod_.target(), name) || is_audio(name)))
            return true;
        return goes_with_a_map(name) || replaces_a_sound(name);
    }

private:
    bool defines_levels() const {
        return check_.has_all_scripts &&
               std::ranges::any_of(mod_.con().game()->program.levels, [&](const auto& level) {
                   return mod_.own().find(script::tidy_path(level.second.map.name)) != nullptr;
               });
    }

    // E1L1.MAP brings along E1L1.MHK, music of its name, and E1L1_00.ART and on.
    bool goes_with_a_map(const std::string& name) const {
        std::string stem(without_extension(name));
        if (matches_wildcard("*_??.ART", name) && build_limits(mod_.target()).art.reads_per_map_art)
            stem.erase(stem.rfind('_', stem.size() - 3));
        else if (!has_extension(name, ".mhk") && !is_audio(name))
            return false;
        return mod_.files().find(stem + ".MAP") ||
               (mod_.may_be_in_game(stem + ".MAP") && matches_wildcard("E?L*", stem));
    }

    // EDuke32 prefers an Ogg or FLAC file to the sound or music of the same name.
    bool replaces_a_sound(const std::string& name) const {
        return (has_extension(name, ".ogg") || has_extension(name, ".flac")) &&
               std::ranges::any_of(audio_extensions, [&](std::string_view extension) {
                   return check_.used.contains(
                       Name(fmt::format("{}{}", without_extension(name), extension)));
               });
    }

    const build::Mod& mod_;
    const AddOnCheck& check_;
    std::unordered_set<Name> numbered_art_;
};

// Many in one folder make one finding.
void report_unused(const Archive& own, std::span<const Entry* const> unused, Findings& findings) {
    constexpr std::size_t most_named_singly = 5;
    std::map<std::string, std::vector<const Entry*>> by_folder;
    for (const Entry* entry : unused)
        by_folder[std::string(without_leaf(entry->name))].push_back(entry);
    for (const auto& [folder, entries] : by_folder) {
        if (entries.size() <= most_named_singly) {
            for (const Entry* entry : entries)
                findings.push_back({&file_unused,
                                    own.origin(*entry),
                                    "no script names it, and the game does not look for it",
                                    {object("file", entry->name)}});
            continue;
        }
        Finding finding{&file_unused, own.kind() == ArchiveKind::folder
                                          ? Origin{(own.path() / folder).generic_string()}
                                          : Origin{own.path().string(), folder}};
        std::vector<std::string> names;
        for (const Entry* entry : entries) {
            names.emplace_back(leaf_of(entry->name));
            finding.objects.push_back(object("file", entry->name));
        }
        finding.message = fmt::format("no script names {} files here: {}", names.size(),
                                      listed(names, most_named_singly));
        finding.lists_faults = true;
        findings.push_back(std::move(finding));
    }
}

// Stricter than a build, for which any number in a name will do, so as to skip shot1.png.
bool is_unbuilt_tile(const Origin& file) {
    const std::string stem = to_upper(stem_of(file.file));
    return has_extension(file.file, ".png") && tile_number_in(file.file) &&
           (stem.starts_with("TILE") || stem.find_first_of("0123456789") == 0) &&
           !exists(Path(file.file).replace_filename(build::manifest_name));
}

void report_unbuilt(const Archive& own, const std::map<std::string, std::size_t>& pngs_by_folder,
                    Findings& findings) {
    const bool has_art = std::ranges::any_of(
        own.entries(), [](const Entry& entry) { return has_extension(entry.name, ".art"); });
    for (const auto& [folder, pngs] : pngs_by_folder)
        findings.push_back(
            {.rule = &tiles_not_built,
             .origin = {folder},
             .message = fmt::format("there is no {} to build its {} into ART; one "
                                    "that holds just `format = 1` will do",
                                    build::manifest_name, counted(pngs, "numbered PNG")),
             .severity = has_art ? Severity::note : Severity::warning});
}

// On Linux the ports try a name in small letters and in capitals, and no other way.
void check_letter_case(const ArchivedFile& file, Findings& findings) {
    const std::string& name = file.name();
    const bool is_loaded_by_name =
        matches_wildcard("TILES???.ART", name) || equal_ignoring_case(name, "PALETTE.DAT") ||
        equal_ignoring_case(name, "LOOKUP.DAT") || equal_ignoring_case(name, "GAME.CON") ||
        equal_ignoring_case(name, "EDUKE.CON");
    if (file.archive.kind() == ArchiveKind::folder && is_loaded_by_name && name != to_upper(name) &&
        name != to_lower(name))
        findings.push_back(
            {&script::file_name_case,
             file.origin(),
             fmt::format("only Windows is sure to find it by this spelling; rename it {}",
                         to_upper(name)),
             {object("file", name)}});
}

constexpr const Rule* rules_of_files[] = {&file_unused, &tiles_not_built, &same_as_base,
                                          &file_hidden};

} // namespace

const RuleGroup add_on_file_rules{"Build add-ons: files", rules_of_files};

void check_files(AddOnCheck& check) {
    Findings& findings = check.findings;
    const Archive& own = check.mod.own();
    const FileNeeds usage(check);
    std::unordered_set<Name> loaded_by_def; // Folders, in which a picture more is just a spare.
    for (const script::Reference& named : check.named)
        if (named.use == script::FileUse::picture)
            loaded_by_def.emplace(without_leaf(named.file->name()));
    std::vector<const Entry*> unused;
    std::map<std::string, std::size_t> unbuilt;
    for (const Entry& entry : own.entries()) {
        const ArchivedFile file{own, &entry};
        if (!wins(own, entry)) {
            findings.push_back(
                {&file_hidden, file.origin(),
                 fmt::format("{} has the same name, so only one is loaded; rename or remove one",
                             own.origin(*own.find(entry.name)).describe())});
            continue;
        }
        if (const auto stock = check.mod.base().find(entry.name);
            stock && same_contents(*stock, file))
            findings.push_back(
                {&same_as_base, file.origin(),
                 fmt::format("it is identical to {}; leave it out", stock->origin().describe())});
        else if (!usage.may_be_used(entry.name) && is_unbuilt_tile(file.origin()) &&
                 !loaded_by_def.contains(Name(without_leaf(entry.name))))
            ++unbuilt[std::string(without_leaf(file.origin().file))];
        else if (!usage.may_be_used(entry.name))
            unused.push_back(&entry);
        if (mount_rules(check.mod.target()).minds_case)
            check_letter_case(file, findings);
    }
    report_unbuilt(own, unbuilt, findings);
    report_unused(own, unused, findings);
}

} // namespace mw::lint
