#include "game/buildeng/roots.hpp"

#include "base/text.hpp"
#include "game/buildeng/manifests/grpinfo_file.hpp"
#include "game/buildeng/mod.hpp"
#include "script/con/compiler.hpp"
#include "script/def/grpinfo.hpp"
#include "script/rules.hpp"
#include "target/buildeng/def_dialect.hpp"
#include "target/buildeng/stock_files.hpp"

#include <algorithm>
#include <set>

namespace mw::build {
namespace {

std::optional<script::FoundFile> found(const std::optional<ArchivedFile>& file) {
    return file ? std::optional(script::FoundFile(*file)) : std::nullopt;
}

// A name in the add-on comes first, then a path on disk, then a name in the base.
std::optional<script::FoundFile> find_typed(const Mod& mod, const std::string& typed) {
    std::string name = script::tidy_path(typed);
    const Path path(typed);
    if (std::error_code ignored;
        mod.own().find(name) == nullptr && is_regular_file(path, ignored)) {
        const Entry* at_top = mod.own().find(path.filename().string());
        if (at_top != nullptr && same_file(mod.own().origin(*at_top).file, path))
            return script::FoundFile({mod.own(), at_top});
        return script::FoundFile(path, path.filename().string());
    }
    // The path of a source that was packed, and is not at hand.
    while (!mod.files().find(name) && name.find('/') != std::string::npos)
        name.erase(0, name.find('/') + 1);
    return found(mod.files().find(name));
}

Finding missing_root(const Mod& mod, Origin origin, const std::string& name,
                     std::string_view namer) {
    return {&script::missing_file,
            std::move(origin),
            fmt::format("there is no file {}, which {} names as a root{}", name, namer,
                        script::FileSearch(mod.files()).hint(name)),
            {object("file", name)}};
}

std::optional<script::FoundFile> find_set_by_script(const Mod& mod, Findings& findings) {
    const GameScript* game = mod.con().game();
    const std::string name = game != nullptr ? script::tidy_path(game->program.def_name) : "";
    if (name.empty())
        return std::nullopt;
    const auto file = mod.files().find(name);
    if (!file)
        findings.emplace_back(missing_root(mod, game->sources.files().front(), name, "setdefname"))
            .severity = Severity::warning;
    return found(file);
}

// The first that any of its blocks names.
std::string root_in_grpinfo(RootKind kind, const Blob& file) {
    script::Sources sources;
    for (const script::def::GrpInfo& info : script::def::read_grpinfo(sources, file))
        if (const std::string& name = kind == RootKind::con ? info.con : info.def; !name.empty())
            return script::tidy_path(name);
    return "";
}

// Raze's GAMEINFO.TXT has lines such as CON = "QUAY.CON".
std::optional<script::FoundFile> find_in_gameinfo(std::string_view key, const Mod& mod,
                                                  Findings& findings) {
    const Entry* entry =
        def_dialect(mod.target()).reads_gameinfo ? mod.own().find("GAMEINFO.TXT") : nullptr;
    const Blob text = entry != nullptr ? mod.own().read(*entry) : Blob();
    for (const std::string_view line : split_lines(text.text())) {
        const std::vector<std::string_view> parts = split_words(line, "\"");
        const std::vector<std::string_view> words = split_words(line, " \t=");
        if (parts.size() < 2 || words.empty() || !equal_ignoring_case(words.front(), key))
            continue;
        const std::string name = script::tidy_path(parts[1]);
        const auto file = mod.files().find(name);
        if (!file)
            findings.push_back(missing_root(mod, text.origin(), name, "GAMEINFO.TXT"));
        return found(file);
    }
    return std::nullopt;
}

// That of the topmost archive that has one. A base's may name roots that an add-on does without.
std::optional<script::FoundFile> find_in_grpinfo(RootKind kind, const Mod& mod,
                                                 Findings& findings) {
    try {
        std::optional<Blob> file = find_grpinfo(mod.own());
        const bool is_own = file.has_value();
        const std::span<const Archive> base = mod.base().archives();
        for (auto archive = base.rbegin(); !file && archive != base.rend(); ++archive)
            file = find_grpinfo(*archive);
        const std::string name = file ? root_in_grpinfo(kind, *file) : "";
        const auto root = name.empty() ? std::nullopt : mod.files().find(name);
        if (!root && !name.empty() && is_own)
            findings.push_back(
                missing_root(mod, {mod.own().path().string()}, name, "the .grpinfo"));
        return found(root);
    } catch (const Error& error) {
        findings.push_back(unreadable(error));
        return std::nullopt;
    }
}

std::string key_of(const Origin& origin) {
    return Origin{Path(origin.file).lexically_normal().generic_string(), origin.entry}.describe();
}

bool includes_file(const script::Sources& sources, std::string_view name) {
    return std::ranges::any_of(sources.references(), [&](const script::Reference& reference) {
        return equal_ignoring_case(script::tidy_path(reference.name), name);
    });
}

struct UnreadScript {
    ArchivedFile file;
    // It builds on the usual root or, in CON, sets up a game from several files.
    bool looks_like_root = false;
    std::vector<std::string> named_files;
};

// Adds the files that it includes to `included`.
UnreadScript read_alone(const ArchivedFile& file, RootKind kind, const LoadOrder& files,
                        const Target& target, std::set<std::string>& included) {
    script::Sources sources{script::FileSearch(files)};
    UnreadScript unread{file};
    try {
        const script::FileId root = sources.add_root(file.read());
        if (kind == RootKind::con) {
            const script::con::Program program =
                script::con::compile(sources, {&root, 1}, *con_dialect(target));
            unread.looks_like_root = includes_file(sources, "GAME.CON") ||
                                     (!program.startup.empty() && sources.files().size() > 1);
        } else {
            script::def::read_def(sources, root, target);
            unread.looks_like_root = includes_file(sources, def_dialect(target).root);
        }
    } catch (const Error&) {
        unread.looks_like_root = true; // Checking it tells of the damage.
    }
    for (const script::Reference& reference : sources.references())
        if (reference.file)
            unread.named_files.push_back(reference.file->name());
    for (const Origin& origin : sources.files())
        if (key_of(origin) != key_of(file.origin()))
            included.insert(key_of(origin));
    return unread;
}

// Those that neither are in `included` nor include one another.
std::vector<UnreadScript> topmost_of(std::span<const ArchivedFile> scripts, RootKind kind,
                                     const LoadOrder& files, const Target& target,
                                     std::set<std::string> included) {
    std::vector<UnreadScript> unread;
    for (const ArchivedFile& file : scripts)
        if (!included.contains(key_of(file.origin())))
            unread.push_back(read_alone(file, kind, files, target, included));
    std::erase_if(unread, [&](const UnreadScript& other) {
        return included.contains(key_of(other.file.origin()));
    });
    return unread;
}

bool is_for_another_port(const ArchivedFile& file, const Mod& mod) {
    const DefDialect& dialect = def_dialect(mod.target());
    return is_root_of_some_port(file.name()) ||
           (!dialect.own_root.empty() && equal_ignoring_case(file.name(), dialect.root));
}

Finding left_unchecked(RootKind kind, const Archive& add_on, std::span<const std::string> names,
                       bool was_named) {
    Finding finding{
        &script::script_not_loaded,
        {add_on.path().string()},
        fmt::format(
            "no root includes {}, so {} not checked; {}", listed(names, 5),
            names.size() == 1 ? "it was" : "they were",
            kind == RootKind::con
                ? "name the root with --script or in a .grpinfo, or give a module to `conc check`"
                : "name the root with --def or in a .grpinfo")};
    for (const std::string& name : names)
        finding.objects.push_back(object("file", name));
    finding.lists_faults = true;
    if (was_named)
        finding.severity = Severity::note;
    return finding;
}

} // namespace

std::optional<script::FoundFile> find_named_root(RootKind kind, const Mod& mod,
                                                 Findings& findings) {
    const bool is_con = kind == RootKind::con;
    if (const std::string& typed = is_con ? mod.options().script : mod.options().def;
        !typed.empty()) {
        auto file = find_typed(mod, typed);
        if (!file)
            findings.push_back(missing_root(mod, {mod.own().path().string()},
                                            script::tidy_path(typed),
                                            is_con ? "--script" : "--def"));
        return file;
    }
    if (!mod.manifests().empty()) {
        const AddonJson& manifest = mod.manifests().back();
        if (auto file = find_root(is_con ? manifest.con_main : manifest.def_main, mod))
            return file;
    }
    if (auto file = is_con ? find_in_gameinfo("CON", mod, findings) : std::nullopt)
        return file;
    // EDuke32 reads the .grpinfo first, and then lets the script overwrite its DEF's name.
    if (auto file = is_con ? std::nullopt : find_set_by_script(mod, findings))
        return file;
    return def_dialect(mod.target()).reads_grpinfo ? find_in_grpinfo(kind, mod, findings)
                                                   : std::nullopt;
}

std::optional<script::FoundFile> find_root(std::string_view name, const Mod& mod) {
    return name.empty() ? std::nullopt : found(mod.files().find(script::tidy_path(name)));
}

std::vector<script::FoundFile> find_roots(std::span<const std::string> names, const Mod& mod) {
    std::vector<script::FoundFile> files;
    for (const std::string& name : names)
        if (auto file = find_root(name, mod))
            files.push_back(std::move(*file));
    return files;
}

std::vector<script::FoundFile> find_modules(RootKind kind, const Mod& mod, Findings& findings) {
    std::vector<script::FoundFile> modules;
    if (!mod.manifests().empty()) {
        const AddonJson& manifest = mod.manifests().back();
        modules =
            find_roots(kind == RootKind::con ? manifest.con_modules : manifest.def_modules, mod);
    }
    if (auto file = kind == RootKind::def ? find_in_gameinfo("DEF", mod, findings) : std::nullopt)
        modules.push_back(std::move(*file));
    return modules;
}

script::FileSearch search_for(const script::FoundFile& root, const Mod& mod) {
    return root.is_in_archive() ? script::FileSearch(mod.files())
                                : script::FileSearch(mod.files(), root.origin().file);
}

GuessedRoots guess_roots(RootKind kind, const Mod& mod, std::span<const Origin> read,
                         bool was_named, Findings& findings) {
    const Archive& add_on = mod.own();
    const Target& target = mod.target();
    const bool is_con = kind == RootKind::con;
    if (is_con ? con_dialect(target) == nullptr : def_dialect(target).level == DefLevel::none)
        return {};
    std::set<std::string> included;
    for (const Origin& origin : read)
        included.insert(key_of(origin));
    std::vector<ArchivedFile> scripts;
    for (const Entry& entry : add_on.entries())
        if (has_extension(entry.name, is_con ? ".con" : ".def") &&
            add_on.find(entry.name) == &entry)
            scripts.push_back({add_on, &entry});
    // A DEF file stands alone, but beside a root of the add-on's own it is most often a variant.
    const bool any_will_do =
        !is_con && std::ranges::none_of(scripts, [&](const ArchivedFile& file) {
            return included.contains(key_of(file.origin()));
        });

    GuessedRoots guessed;
    std::vector<std::string> unchecked;
    for (const UnreadScript& unread : topmost_of(scripts, kind, mod.files(), target, included)) {
        if (is_for_another_port(unread.file, mod)) {
            guessed.for_other_ports.push_back(unread.file.name());
            std::ranges::copy(unread.named_files, back_inserter(guessed.for_other_ports));
            continue;
        }
        if (was_named || !(unread.looks_like_root || any_will_do)) {
            unchecked.push_back(unread.file.name());
            continue;
        }
        guessed.roots.push_back(unread.file);
        findings.push_back({&script::script_not_loaded,
                            unread.file.origin(),
                            "it was checked as a root, but the game loads it only if a .grpinfo or "
                            "its command line names it",
                            {object("file", unread.file.name())},
                            Severity::note});
    }
    if (!unchecked.empty())
        findings.push_back(left_unchecked(kind, add_on, unchecked, was_named));
    return guessed;
}

} // namespace mw::build
