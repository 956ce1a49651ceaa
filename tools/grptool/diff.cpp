#include "commands.hpp"
#include "rules.hpp"
#include "selection.hpp"

#include "base/name.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <map>

namespace mw::grptool {

const Rule archives_differ{
    "archives-differ", Severity::error, "Two archives hold different files",
    "Letter case, the order of entries and the kind of archive do not count."};

namespace {

constexpr cli::Option old_argument{"OLD", "", "An archive or folder", cli::Role::input,
                                   cli::Count::one};
constexpr cli::Option new_argument{"NEW", "", "Another, of any kind", cli::Role::input,
                                   cli::Count::one};
constexpr cli::Option compared_names = names_argument(cli::Count::any);

// The entries of one name on each side. They pair up in order, as a WAD's THINGS do.
struct Namesakes {
    std::vector<ArchivedFile> before;
    std::vector<ArchivedFile> after;
};

std::map<Name, Namesakes> pair_by_name(const cli::Arguments& arguments) {
    const std::span<const std::string> patterns = arguments.texts(compared_names);
    std::map<Name, Namesakes> names;
    const auto add = [&](const cli::Option& argument, std::vector<ArchivedFile> Namesakes::*side) {
        const Archive archive = Archive::open(arguments.path(argument));
        for (const Entry& entry : archive.entries())
            if (patterns.empty() ||
                std::ranges::any_of(patterns, [&](const auto& p) { return names_entry(p, entry); }))
                (names[Name(entry.name)].*side).push_back({archive, &entry});
    };
    add(old_argument, &Namesakes::before);
    add(new_argument, &Namesakes::after);
    if (names.empty() && !patterns.empty())
        fail("nothing on either side is named {}", listed(patterns));
    return names;
}

Report run_diff(const cli::Arguments& arguments) {
    Report report;
    Value::List added;
    Value::List removed;
    Value::List changed;
    const auto record = [&](Value::List& list, std::string_view verb, const ArchivedFile& file,
                            const std::string& sizes) {
        list.emplace_back(file.name());
        report.lines.push_back(fmt::format("{:<8} {} ({} bytes)", verb, file.name(), sizes));
    };
    std::size_t unchanged = 0;
    for (const auto& [name, namesakes] : pair_by_name(arguments)) {
        const auto& [before, after] = namesakes;
        for (std::size_t i = 0; i < std::max(before.size(), after.size()); ++i) {
            if (i >= before.size())
                record(added, "added", after[i], std::to_string(after[i].entry->size));
            else if (i >= after.size())
                record(removed, "removed", before[i], std::to_string(before[i].entry->size));
            else if (same_contents(before[i], after[i]))
                ++unchanged;
            else
                record(changed, "changed", after[i],
                       fmt::format("{} to {}", before[i].entry->size, after[i].entry->size));
        }
    }
    if (!report.lines.empty())
        report.findings.push_back(
            {&archives_differ,
             {arguments.text(new_argument)},
             fmt::format("it differs from {}", arguments.text(old_argument))});
    report.summary = fmt::format("{} added, {} removed, {} changed, {} the same", added.size(),
                                 removed.size(), changed.size(), unchanged);
    report.data = {{"added", std::move(added)},
                   {"removed", std::move(removed)},
                   {"changed", std::move(changed)}};
    return report;
}

} // namespace

cli::Command diff_command() {
    return {"diff",
            "Compare the files of two archives or folders",
            "grptool diff MOD-1.0.GRP MOD-1.1.ZIP",
            {old_argument, new_argument, compared_names},
            run_diff};
}

} // namespace mw::grptool
