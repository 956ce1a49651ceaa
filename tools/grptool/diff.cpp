#include "commands.hpp"
#include "options.hpp"

#include "archive/diff.hpp"
#include "archive/rules.hpp"
#include "game/buildeng/pack.hpp"

namespace mw::grptool {
namespace {

constexpr cli::Option old_argument{"OLD", "", "An archive or folder", cli::Role::input,
                                   cli::Count::one};
constexpr cli::Option new_argument{"NEW", "", "Another, of any kind", cli::Role::input,
                                   cli::Count::one};
constexpr cli::Option compared_names = names_argument(cli::Count::any);

Report run_diff(const cli::Arguments& arguments) {
    const ModOptions options = cli::mod_options(arguments);
    Report report;
    const auto open = [&](const cli::Option& side) {
        return build::contents_to_show(Archive::open(arguments.path(side)), options,
                                       report.findings);
    };
    const Archive old = open(old_argument);
    const ArchiveDiff diff =
        diff_archives(old, open(new_argument), arguments.texts(compared_names));

    Value::List added;
    Value::List removed;
    Value::List changed;
    const auto record = [&](Value::List& list, std::string_view verb, const ArchivedFile& file,
                            const auto& sizes) {
        list.emplace_back(file.name());
        report.lines.push_back(fmt::format("{:<8} {} ({} bytes)", verb, file.name(), sizes));
    };
    for (const auto& [before, after] : diff.changes) {
        if (!before)
            record(added, "added", *after, after->entry->size);
        else if (!after)
            record(removed, "removed", *before, before->entry->size);
        else
            record(changed, "changed", *after,
                   fmt::format("{} to {}", before->entry->size, after->entry->size));
    }
    if (!diff.changes.empty())
        report.findings.push_back(
            {&archives_differ,
             {arguments.text(new_argument)},
             fmt::format("it differs from {}", arguments.text(old_argument))});
    report.summary = fmt::format("{} added, {} removed, {} changed, {} the same", added.size(),
                                 removed.size(), changed.size(), diff.unchanged);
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
            {old_argument, new_argument, compared_names, cli::base_option, cli::palette_option,
             cli::ignore_option},
            run_diff};
}

} // namespace mw::grptool
