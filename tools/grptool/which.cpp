#include "archive/selection.hpp"
#include "base/text.hpp"
#include "cli/mod_options.hpp"
#include "commands.hpp"
#include "lint/load_order.hpp"
#include "options.hpp"

namespace mw::grptool {

namespace {

constexpr cli::Option sought_names = names_argument(cli::Count::some);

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
    if (!arguments.has(cli::base_option))
        fail_usage({}, "name the game's data and each add-on with --base, the game first");
    const MountedBase base = mount_base(cli::mod_options(arguments));
    Report report{.findings = base.findings, .target = std::string(base.target->name)};
    Value::List rows;
    for (const std::string& pattern : arguments.texts(sought_names))
        for (const auto& copies : lint::find_copies(pattern, base, report.findings))
            rows.push_back(describe_copies(copies, report.lines));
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
