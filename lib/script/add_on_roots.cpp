#include "script/add_on_roots.hpp"

#include "base/text.hpp"
#include "script/con/compiler.hpp"
#include "script/rules.hpp"
#include "target/buildeng/def_dialect.hpp"

#include <algorithm>

namespace mw::script {
namespace {

// A user may well type the path to the script, from above the add-on.
std::optional<ArchivedFile> find_typed(const LoadOrder& files, std::string path) {
    while (!files.find(path) && path.find('/') != std::string::npos)
        path.erase(0, path.find('/') + 1);
    return files.find(path);
}

bool includes_file(const Sources& sources, std::string_view name) {
    return std::ranges::any_of(sources.references(), [&](const Reference& reference) {
        return equal_ignoring_case(tidy_path(reference.name), name);
    });
}

struct UnreadScript {
    ArchivedFile file;
    // It builds on the usual root or, in CON, sets up a game from several files.
    bool looks_like_root = false;
};

// Adds the files that it includes to `included`.
UnreadScript survey(const ArchivedFile& file, RootKind kind, const LoadOrder& files,
                    const Target& target, std::set<std::string>& included) {
    Sources sources{FileSearch(files)};
    UnreadScript script{file};
    try {
        const FileId root = sources.add_root(file.read());
        if (kind == RootKind::con) {
            const con::Program program = con::compile(sources, {&root, 1}, *con_dialect(target));
            script.looks_like_root = includes_file(sources, "GAME.CON") ||
                                     (!program.startup.empty() && sources.files().size() > 1);
        } else {
            def::read_def(sources, root, target);
            script.looks_like_root = includes_file(sources, def_dialect(target).root);
        }
    } catch (const Error&) {
        script.looks_like_root = true; // Checking it tells of the damage.
    }
    for (const Origin& origin : sources.files())
        if (origin.describe() != file.origin().describe())
            included.insert(origin.describe());
    return script;
}

// Those that neither are in `included` nor include one another.
std::vector<UnreadScript> topmost_of(std::span<const ArchivedFile> scripts, RootKind kind,
                                     const LoadOrder& files, const Target& target,
                                     std::set<std::string> included) {
    std::vector<UnreadScript> unread;
    for (const ArchivedFile& file : scripts)
        if (!included.contains(file.origin().describe()))
            unread.push_back(survey(file, kind, files, target, included));
    std::erase_if(unread, [&](const UnreadScript& script) {
        // These two are other ports' usual roots, in dialects of their own.
        return included.contains(script.file.origin().describe()) ||
               equal_ignoring_case(script.file.name(), "EDUKE.CON") ||
               equal_ignoring_case(script.file.name(), "VOXEL.CON");
    });
    return unread;
}

Finding left_unchecked(RootKind kind, const Archive& add_on, std::span<const std::string> names,
                       bool was_named) {
    Finding finding{
        &script_not_loaded,
        {add_on.path().string()},
        fmt::format(
            "no root includes {}, so {} not checked; {}", listed(names, 5),
            names.size() == 1 ? "it was" : "they were",
            kind == RootKind::con
                ? "name the root with --script or in a .grpinfo, or give a module to `conc check`"
                : "name the root with --def or in a .grpinfo")};
    for (const std::string& name : names)
        finding.objects.push_back(object("file", name));
    if (was_named)
        finding.severity = Severity::note;
    return finding;
}

} // namespace

NamedRoots find_named_roots(const Archive& add_on, const LoadOrder& files, const Target& target,
                            const def::AddOnInfo& typed, Findings& findings) {
    def::AddOnInfo info;
    try {
        if (def_dialect(target).reads_grpinfo)
            info = def::read_grpinfo(LoadOrder().with(add_on));
    } catch (const Error& error) {
        findings.push_back(unreadable(error));
    }
    const auto find = [&](const std::string& by_user, const std::string& by_grpinfo) {
        const std::string name = tidy_path(by_user.empty() ? by_grpinfo : by_user);
        auto file = by_user.empty() ? files.find(name) : find_typed(files, name);
        if (!file && !name.empty())
            findings.push_back({&missing_file,
                                {add_on.path().string()},
                                fmt::format("there is no file {}, which {} names as a root{}", name,
                                            by_user.empty() ? "the .grpinfo" : "--script or --def",
                                            FileSearch(files).hint(name)),
                                {object("file", name)}});
        return name.empty() ? std::nullopt : file;
    };
    return {find(con_dialect(target) != nullptr ? typed.con : "", info.con),
            find(def_dialect(target).level != DefLevel::none ? typed.def : "", info.def)};
}

std::vector<ArchivedFile> guess_roots(RootKind kind, const Archive& add_on, const LoadOrder& files,
                                      const Target& target, std::span<const Origin> read,
                                      bool was_named, Findings& findings) {
    const bool is_con = kind == RootKind::con;
    if (is_con ? con_dialect(target) == nullptr : def_dialect(target).level == DefLevel::none)
        return {};
    std::set<std::string> included;
    for (const Origin& origin : read)
        included.insert(origin.describe());
    std::vector<ArchivedFile> scripts;
    for (const Entry& entry : add_on.entries())
        if (has_extension(entry.name, is_con ? ".con" : ".def") &&
            add_on.find(entry.name) == &entry)
            scripts.push_back({add_on, &entry});
    // A DEF file stands alone, but beside a root of the add-on's own it is most often a variant.
    const bool any_will_do =
        !is_con && std::ranges::none_of(scripts, [&](const ArchivedFile& file) {
            return included.contains(file.origin().describe());
        });

    std::vector<ArchivedFile> roots;
    std::vector<std::string> unchecked;
    for (const UnreadScript& script : topmost_of(scripts, kind, files, target, included)) {
        if (was_named || !(script.looks_like_root || any_will_do)) {
            unchecked.push_back(script.file.name());
            continue;
        }
        roots.push_back(script.file);
        findings.push_back({&script_not_loaded,
                            script.file.origin(),
                            "it was checked as a root, but the game loads it only if a .grpinfo or "
                            "its command line names it",
                            {object("file", script.file.name())},
                            Severity::note});
    }
    if (!unchecked.empty())
        findings.push_back(left_unchecked(kind, add_on, unchecked, was_named));
    return roots;
}

void drop_repeats(Findings& findings) {
    std::set<std::string> seen;
    std::erase_if(findings, [&](const Finding& finding) {
        const TextPosition at = finding.text_position.value_or(TextPosition{});
        std::string identity = fmt::format("{} {}:{}:{}", finding.rule->name,
                                           finding.origin.describe(), at.line, at.column);
        for (const Object& named : finding.objects)
            identity += ' ' + named.text();
        return !seen.insert(std::move(identity)).second;
    });
}

} // namespace mw::script
