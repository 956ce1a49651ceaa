#include "checks.hpp"

#include "script/add_on_roots.hpp"
#include "script/rules.hpp"
#include "target/buildeng/def_dialect.hpp"
#include "voxel/kvx.hpp"

#include <algorithm>

namespace mw::grptool {
namespace {

// The file that a finding says is missing, or nothing.
std::string missing_name(const Finding& finding) {
    if (finding.rule != &script::missing_file && finding.rule != &script::missing_include)
        return {};
    return finding.find("file")->name();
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
    script::drop_repeats(found);
    for (Finding& finding : found) {
        const std::string missing = missing_name(finding);
        if (!missing.empty() && add_on.may_be_in_game(missing))
            scripts.unchecked.emplace_back(missing);
        else if (add_on.owns(finding.origin) || finding.severity == Severity::error)
            findings.push_back(std::move(finding));
    }
}

// The last root that is compiled stands for the game.
void compile_con(const AddOn& add_on, const ArchivedFile& root, Scripts& scripts, Findings& found) {
    scripts.used.emplace(root.name());
    build::GameScript game{
        script::Sources(script::FileSearch(add_on.files())), {}, con_dialect(add_on.target())};
    try {
        const script::FileId file = game.sources.add_root(root.read());
        game.program = script::con::compile(game.sources, {&file, 1}, *game.dialect);
    } catch (const Error& error) {
        found.push_back(unreadable(error));
        return;
    }
    script::con::check_named_files(game.sources, game.program, *game.dialect);
    scripts.complete = true;
    note_use(add_on, game.sources, scripts);
    for (const Finding& finding : game.sources.findings())
        if (scripts.complete || !may_stem_from_missing_script(finding))
            found.push_back(finding);
    scripts.game = std::move(game);
}

void check_con(const AddOn& add_on, const std::optional<ArchivedFile>& named, Scripts& scripts,
               Findings& found) {
    scripts.complete = false;
    const auto root = named ? named : build::find_root_con(add_on.files(), add_on.target());
    std::vector<Origin> read;
    if (root) {
        compile_con(add_on, *root, scripts, found);
        read = scripts.game ? scripts.game->sources.files() : std::vector{root->origin()};
    }
    for (const ArchivedFile& guessed :
         script::guess_roots(script::RootKind::con, add_on.own(), add_on.files(), add_on.target(),
                             read, named.has_value(), found))
        compile_con(add_on, guessed, scripts, found);
    if (!root && !scripts.game && con_dialect(add_on.target()) != nullptr && !add_on.has_game())
        scripts.unchecked.emplace_back("GAME.CON");
}

std::optional<ArchivedFile> def_set_by_script(const AddOn& add_on, const Scripts& scripts,
                                              Findings& findings) {
    const std::string name = scripts.game ? script::tidy_path(scripts.game->program.def_name) : "";
    if (name.empty())
        return std::nullopt;
    auto chosen = add_on.files().find(name);
    if (!chosen)
        findings.push_back({&script::missing_file,
                            scripts.game->sources.files().front(),
                            fmt::format("there is no file {}, which setdefname names", name),
                            {object("file", name)},
                            Severity::warning});
    return chosen;
}

// Empty files hide the usual root DEF and any .grpinfo, which leaves the target's list of voxels.
LoadOrder without_root_def(const AddOn& add_on) {
    const Blob nothing({}, Bytes());
    return add_on.files().with(Archive::gather(
        {}, ArchiveKind::folder,
        {{std::string(def_dialect(add_on.target()).root), nothing}, {".grpinfo", nothing}}));
}

void add_def(const AddOn& add_on, const ArchivedFile& root, Scripts& scripts, Findings& found) {
    scripts.used.emplace(root.name());
    build::Definitions& all = scripts.definitions;
    all.sources.search() = script::FileSearch(add_on.files()); // It may include the usual root.
    try {
        script::def::Script added =
            script::def::read_def(all.sources, all.sources.add_root(root.read()), add_on.target());
        std::ranges::move(added.voxels, std::back_inserter(all.voxels));
        std::ranges::move(added.tile_edits, std::back_inserter(all.tile_edits));
    } catch (const Error& error) {
        found.push_back(unreadable(error));
    }
}

void check_def(const AddOn& add_on, const std::optional<ArchivedFile>& named, Scripts& scripts,
               Findings& found) {
    const LoadOrder files = named ? without_root_def(add_on) : add_on.files();
    std::vector<Origin> read;
    for (const ArchivedFile& root : build::find_definition_roots(files, add_on.target())) {
        scripts.used.emplace(root.name());
        read.push_back(root.origin());
    }
    scripts.definitions = build::load_definitions(files, add_on.target(), found);
    if (named)
        add_def(add_on, *named, scripts, found);
    const script::Sources& sources = scripts.definitions.sources;
    std::ranges::move(sources.files(), std::back_inserter(read));
    for (const ArchivedFile& guessed :
         script::guess_roots(script::RootKind::def, add_on.own(), add_on.files(), add_on.target(),
                             read, named.has_value(), found))
        add_def(add_on, guessed, scripts, found);
    append(found, sources.findings());
    note_use(add_on, sources, scripts);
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

Scripts check_scripts(const AddOn& add_on, const cli::Arguments& arguments, Findings& findings) {
    Scripts scripts;
    Findings found;
    // A folder's .grpinfo counts even if the folder is seen as a GRP, which would leave it out.
    const Archive& own = add_on.own();
    script::NamedRoots named = script::find_named_roots(
        own.kind() == ArchiveKind::grp && is_directory(own.path()) ? Archive::open(own.path())
                                                                   : own,
        add_on.files(), add_on.target(),
        {arguments.text(cli::root_con_option), arguments.text(cli::root_def_option)}, found);
    check_con(add_on, named.con, scripts, found);
    if (!named.def)
        named.def = def_set_by_script(add_on, scripts, findings);
    check_def(add_on, named.def, scripts, found);
    sift(add_on, std::move(found), scripts, findings);
    check_models(add_on, scripts, findings);
    return scripts;
}

} // namespace mw::grptool
