#include "checks.hpp"

#include "target/def_dialect.hpp"
#include "voxel/kvx.hpp"

#include <algorithm>

namespace mw::grptool {
namespace {

// The file that a finding says is missing, or nothing.
std::string_view missing_name(const Finding& finding) {
    if (finding.rule != &script::missing_file && finding.rule != &script::missing_include)
        return {};
    const std::string_view culprit = finding.objects.at(0);
    return culprit.substr(culprit.find(':') + 1);
}

void note_use(const AddOn& add_on, const script::Sources& sources, Scripts& scripts) {
    for (const script::Reference& reference : sources.references())
        if (reference.file)
            scripts.used.emplace(reference.file->name());
    for (const Finding& finding : sources.findings())
        if (finding.rule == &script::missing_include &&
            add_on.may_be_in_game(missing_name(finding)))
            scripts.complete = false;
}

std::string word_at(const Finding& finding) {
    const TextPosition at = finding.text_position.value_or(TextPosition{0, 1});
    const std::size_t start = std::min<std::size_t>(at.column - 1, at.source_line.size());
    return at.source_line.substr(start, at.source_line.find_first_of(" \t", start) - start);
}

// Without a script of the game's, its names are undefined. The flags that end a move or an ai, when
// they stand on a line of their own, even pass for wrong keywords.
bool may_stem_from_missing_script(const Finding& finding) {
    constexpr std::string_view stock_move_flags[] = {
        "faceplayer",      "geth",           "getv",
        "randomangle",     "faceplayerslow", "spin",
        "faceplayersmart", "fleeenemy",      "jumptoplayer",
        "seekplayer",      "furthestdir",    "dodgebullet"};
    return finding.rule == &script::undefined_name || finding.rule == &script::script_too_large ||
           (finding.rule == &script::unknown_keyword &&
            std::ranges::count(stock_move_flags, word_at(finding)) > 0);
}

// Takes those of `found` that are certain, and that the add-on's author can do something about.
void sift(const AddOn& add_on, Findings found, Scripts& scripts, Findings& findings) {
    for (Finding& finding : found) {
        const std::string_view missing = missing_name(finding);
        if (!missing.empty() && add_on.may_be_in_game(missing))
            scripts.unchecked.emplace_back(missing);
        else if (add_on.owns(finding.origin) || finding.severity == Severity::error)
            findings.push_back(std::move(finding));
    }
}

void check_con(const AddOn& add_on, Scripts& scripts, Findings& findings) {
    const auto root = build::find_root_con(add_on.files(), add_on.target());
    Findings found;
    scripts.game = build::load_game_script(add_on.files(), add_on.target(), found);
    if (root)
        scripts.used.emplace(root->name());
    scripts.complete = scripts.game.has_value();
    if (scripts.game) {
        build::GameScript& game = *scripts.game;
        script::con::check_named_files(game.sources, game.program, *game.dialect);
        found = game.sources.findings();
        note_use(add_on, game.sources, scripts);
        if (!scripts.complete)
            std::erase_if(found, may_stem_from_missing_script);
    } else if (!root && con_dialect(add_on.target()) != nullptr && !add_on.has_game()) {
        scripts.unchecked.emplace_back("GAME.CON");
    }
    sift(add_on, std::move(found), scripts, findings);
}

// The load order with the DEF file that setdefname chose, if any, standing in for the usual one.
LoadOrder with_chosen_def(const AddOn& add_on, Scripts& scripts, Findings& findings) {
    const std::string name = scripts.game ? script::tidy_path(scripts.game->program.def_name) : "";
    if (name.empty())
        return add_on.files();
    const auto chosen = add_on.files().find(name);
    if (!chosen) {
        findings.push_back({&script::missing_file,
                            scripts.game->sources.files().front(),
                            fmt::format("there is no file {}, which setdefname names", name),
                            {object("file", name)},
                            Severity::warning});
        return add_on.files();
    }
    scripts.used.emplace(name);
    const std::string usual(def_dialect(add_on.target()).root);
    return add_on.files().with(Archive::gather({}, ArchiveKind::folder, {{usual, *chosen}}));
}

void check_def(const AddOn& add_on, Scripts& scripts, Findings& findings) {
    const LoadOrder files = with_chosen_def(add_on, scripts, findings);
    for (const ArchivedFile& root : build::find_definition_roots(files, add_on.target()))
        scripts.used.emplace(root.name());
    Findings found;
    scripts.definitions = build::load_definitions(files, add_on.target(), found);
    note_use(add_on, scripts.definitions.sources, scripts);
    sift(add_on, std::move(found), scripts, findings);
}

void check_models(const AddOn& add_on, const Scripts& scripts, Findings& findings) {
    for (const Entry& entry : add_on.own().entries()) {
        try {
            if (has_extension(entry.name, ".kvx") && scripts.used.contains(Name(entry.name)))
                voxel::read_kvx(add_on.own().read(entry));
        } catch (const Error& error) {
            findings.push_back(unreadable(error));
        }
    }
}

} // namespace

Scripts check_scripts(const AddOn& add_on, Findings& findings) {
    Scripts scripts;
    check_con(add_on, scripts, findings);
    check_def(add_on, scripts, findings);
    check_models(add_on, scripts, findings);
    return scripts;
}

} // namespace mw::grptool
