#include "lint/rules/build_add_on/checks.hpp"

#include "base/text.hpp"
#include "lint/base_scripts.hpp"
#include "script/rules.hpp"
#include "target/mount_rules.hpp"

#include <algorithm>

namespace mw::lint {
namespace {

const Rule not_checked{"not-checked", Severity::note, "Some checks need the game's data.",
                       "Pass it with --base, such as --base DUKE3D.GRP."};

// The file that a finding says is missing, if that may be one of the game's.
std::optional<std::string> stock_file_missing_in(const Finding& finding, const build::Mod& mod) {
    if (finding.rule != &script::missing_file && finding.rule != &script::missing_include)
        return std::nullopt;
    const std::string name = finding.find("file")->name();
    return mod.may_be_in_game(name) ? std::optional(name) : std::nullopt;
}

// Returns whether every script that it includes is at hand.
bool note_use(AddOnCheck& check, const script::Sources& sources) {
    for (const script::Reference& reference : sources.references())
        if (reference.file) {
            check.used.emplace(reference.file->name());
            check.named.push_back(reference);
        }
    return std::ranges::none_of(sources.findings(), [&](const Finding& finding) {
        return finding.rule == &script::missing_include &&
               stock_file_missing_in(finding, check.mod);
    });
}

// Without a script of the game's, its names are undefined. The flags that end a move or an ai, when
// they stand on a line of their own, even pass for wrong keywords.
bool may_stem_from_missing_script(const Finding& finding) {
    constexpr std::string_view stock_move_flags[] = {
        "faceplayer",      "geth",           "getv",
        "randomangle",     "faceplayerslow", "spin",
        "faceplayersmart", "fleeenemy",      "jumptoplayer",
        "seekplayer",      "furthestdir",    "dodgebullet"};
    const Object* keyword = finding.find("keyword");
    return finding.rule == &script::undefined_name || finding.rule == &script::script_too_large ||
           (finding.rule == &script::unknown_keyword && keyword != nullptr &&
            std::ranges::count(stock_move_flags, keyword->name()) > 0);
}

Findings check_con(AddOnCheck& check) {
    const build::Mod& mod = check.mod;
    Findings found = mod.con().findings;
    for (const build::GameScript& root : mod.con().roots) {
        const script::Sources sources = root.with_named_files();
        check.has_all_scripts = note_use(check, sources) && !mod.con().lacks_root;
        for (const Finding& finding : sources.findings())
            if (check.has_all_scripts || !may_stem_from_missing_script(finding))
                found.push_back(finding);
    }
    weigh_against_base(found, mod.base_game());
    if ((mod.con().roots.empty() || mod.con().lacks_root) && con_dialect(mod.target()) != nullptr &&
        !mod.has_game())
        check.unchecked.emplace_back("GAME.CON");
    return found;
}

// A root is named by no script, and a file that cannot be read as one has a finding of its own.
void note_roots(AddOnCheck& check, const Findings& found) {
    const build::Mod& mod = check.mod;
    std::unordered_set<std::string> read;
    for (const build::GameScript& root : mod.con().roots)
        for (const Origin& file : root.sources.files())
            read.insert(file.describe());
    for (const Origin& file : mod.definitions().sources.files())
        read.insert(file.describe());
    for (const Origin& file : mod.episodes().sources.files())
        read.insert(file.describe());
    for (const auto* names : {&mod.con().for_other_ports, &mod.definitions().for_other_ports})
        for (const std::string& name : *names)
            check.used.emplace(name);
    for (const Finding& finding : found)
        if (finding.rule == &unreadable_file)
            read.insert(finding.origin.describe());
    for (const Entry& entry : mod.own().entries())
        if (read.contains(mod.own().origin(entry).describe()))
            check.used.emplace(entry.name);
}

constexpr const Rule* game_data_rules[] = {&not_checked};

} // namespace

const RuleGroup add_on_script_rules{"Build add-ons: the game's data", game_data_rules};

void check_scripts(AddOnCheck& check) {
    const build::Mod& mod = check.mod;
    Findings found = check_con(check);
    append(found, mod.definitions().findings);
    append(found, mod.definitions().sources.findings());
    check.has_all_scripts = note_use(check, mod.definitions().sources) && check.has_all_scripts;
    append(found, mod.episodes().findings);
    append(found, mod.episodes().sources.findings());
    note_use(check, mod.episodes().sources);
    note_roots(check, found);

    // What is certain, and what the add-on's author can do something about.
    drop_repeats(found);
    for (Finding& finding : found) {
        // Inside an archive, letter case never matters.
        if (finding.rule == &script::file_name_case &&
            (mod.own().kind() != ArchiveKind::folder || !mount_rules(mod.target()).minds_case))
            continue;
        if (const auto name = stock_file_missing_in(finding, mod))
            check.unchecked.push_back(*name);
        else if (finding.severity == Severity::error || !mod.is_in_base(finding.origin))
            check.findings.push_back(std::move(finding));
    }
}

void report_what_was_not_checked(AddOnCheck& check) {
    if (check.mod.has_game())
        return;
    std::vector<std::string> gaps{"tiles outside the add-on's own ART files", "erased tiles",
                                  "copies of the game's files"};
    std::vector<std::string> names = check.unchecked;
    std::stable_partition(names.begin(), names.end(),
                          [](const std::string& name) { return has_extension(name, ".con"); });
    if (!check.has_all_scripts && !names.empty() && has_extension(names.front(), ".con"))
        gaps.push_back(fmt::format("whatever depends on {}", names.front()));
    if (!names.empty())
        gaps.push_back(fmt::format("{} that may be the game's ({})", counted(names.size(), "file"),
                                   listed(names, 3)));
    const std::span<const std::string> absent = check.mod.absent_dependencies();
    Finding finding{
        &not_checked,
        {check.mod.own().path().string()},
        fmt::format("without {} these could not be checked: {}; pass it with --base",
                    absent.empty() ? "the game's data" : listed(absent) + ", which it depends on,",
                    listed(gaps))};
    for (const std::string& name : names)
        finding.objects.push_back(object("file", name));
    check.findings.push_back(std::move(finding));
}

} // namespace mw::lint
