#include "commands.hpp"
#include "load_rules.hpp"
#include "options.hpp"

#include "archive/selection.hpp"

#include "archive/mounting.hpp"
#include "base/name.hpp"
#include "base/spelling.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <map>

namespace mw::grptool {

const Rule name_not_found{"name-not-found", Severity::error, "No archive holds a file of this name",
                          "Check the spelling, and that every archive is named with --base."};

namespace {

constexpr cli::Option sought_names = names_argument(cli::Count::some);

// The copies of each name that fits `pattern`, the winner first.
std::map<Name, std::vector<ArchivedFile>> copies_of(const Name& pattern, const LoadOrder& files) {
    std::map<Name, std::vector<ArchivedFile>> copies;
    for (const Archive& archive : files.archives())
        for (const Entry& entry : archive.entries())
            if (const Name name(entry.name); matches_wildcard(pattern.text(), name.text()))
                copies[name].push_back({archive, &entry});
    for (auto& [name, stack] : copies)
        std::ranges::reverse(stack);
    return copies;
}

Finding not_found(const std::string& name, const LoadOrder& files) {
    SpellingHint hint(name);
    for (const Archive& archive : files.archives())
        for (const Entry& entry : archive.entries())
            hint.consider(entry.name);
    return {&name_not_found, {name}, fmt::format("no mounted archive holds it{}", hint.suffix())};
}

Value describe_copies(std::span<const ArchivedFile> copies, std::vector<std::string>& lines) {
    const ArchivedFile& winner = copies.front();
    lines.push_back(
        fmt::format("{} ({})", winner.origin().describe(), counted(winner.entry->size, "byte")));
    Value::List hidden;
    for (const ArchivedFile& copy : copies.subspan(1)) {
        lines.push_back(fmt::format(
            "  hides {} ({})", copy.origin().describe(),
            same_contents(copy, winner) ? "identical" : counted(copy.entry->size, "byte")));
        hidden.emplace_back(copy.archive.path().string());
    }
    return Value::Object{{"name", winner.name()},
                         {"winner", winner.archive.path().string()},
                         {"hidden", std::move(hidden)}};
}

Report run_which(const cli::Arguments& arguments) {
    const LoadOrder given = arguments.base();
    if (given.archives().empty())
        fail("name the game's data and each add-on with --base, the game first");
    const bool doom = given.archives().front().kind() == ArchiveKind::wad;
    const bool blood = given.archives().front().kind() == ArchiveKind::rff;
    const Target* requested = arguments.requested_target();
    const Target& target = requested != nullptr ? *requested
                           : blood              ? target_of(Port::blood)
                                   : arguments.target(doom ? Family::doom : Family::build);
    Report report{.target = std::string(target.name)};
    const LoadOrder mounted = as_mounted(given, target, report.findings);

    Value::List rows;
    for (const std::string& pattern : arguments.texts(sought_names)) {
        const auto names = copies_of(Name(pattern), mounted);
        if (names.empty())
            report.findings.push_back(not_found(pattern, mounted));
        for (const auto& [name, copies] : names) {
            rows.push_back(describe_copies(copies, report.lines));
            append(report.findings, check_winner(*given.find(name.text()), mounted, target));
        }
    }
    report.summary = fmt::format("found {}", counted(rows.size(), "name"));
    report.data = {{"files", std::move(rows)}};
    return report;
}

} // namespace

cli::Command which_command() {
    return {"which",
            "Show which copy of a file the game loads, and which it hides",
            "grptool which GAME.CON --base DUKE3D.GRP --base MYMOD.GRP",
            {sought_names, cli::base_option, cli::target_option},
            run_which};
}

} // namespace mw::grptool
