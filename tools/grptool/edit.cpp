#include "commands.hpp"
#include "options.hpp"

#include "archive/edit.hpp"
#include "archive/selection.hpp"
#include "base/text.hpp"

namespace mw::grptool {
namespace {

constexpr cli::Option edited_argument{"ARCHIVE", "", "The GRP or ZIP to change", cli::Role::input,
                                      cli::Count::one};
constexpr cli::Option removed_names = names_argument(cli::Count::some);

Report run_add(const cli::Arguments& arguments) {
    const std::string archive = arguments.text(edited_argument);
    Report report{.summary = fmt::format("did not change {}", archive)};
    const auto [added, replaced] = build::add_to_archive(
        pack_sources(arguments), archive, cli::mod_options(arguments), report.findings);
    if (has_errors(report.findings))
        return report;
    for (const std::string& name : replaced)
        report.lines.push_back(fmt::format("replaced {}", name));
    report.data = {{"added", added}, {"replaced", replaced.size()}};
    report.summary = fmt::format("added {} to {} and replaced {}", counted(added, "file"), archive,
                                 replaced.size());
    return report;
}

Report run_remove(const cli::Arguments& arguments) {
    const std::string archive = arguments.text(edited_argument);
    ArchiveEdit edit(archive);
    const auto removed = select_entries(edit.archive(), arguments.texts(removed_names));
    edit.apply({.removed = removed});
    Report report;
    for (const Entry* entry : removed)
        report.lines.push_back(fmt::format("removed {}", entry->name));
    report.data = {{"removed", removed.size()}};
    report.summary = fmt::format("removed {} from {}", counted(removed.size(), "file"), archive);
    return report;
}

} // namespace

cli::Command add_command() {
    return {"add",
            "Add files to a GRP or ZIP, replacing entries of the same name",
            "grptool add MYMOD.GRP E1L2.MAP",
            {edited_argument, sources_argument, cli::ignore_option, follow_links_option,
             cli::base_option, cli::palette_option},
            run_add};
}

cli::Command remove_command() {
    return {"remove",
            "Remove entries from a GRP or ZIP",
            "grptool remove MYMOD.GRP '*.BAK'",
            {edited_argument, removed_names},
            run_remove};
}

} // namespace mw::grptool
