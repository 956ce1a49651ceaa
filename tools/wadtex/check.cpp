#include "commands.hpp"

#include "base/text.hpp"
#include "lint/doom_pack.hpp"
#include "packs/check/check.hpp"

#include <algorithm>

namespace mw::wadtex {
namespace {

Report run_check(const cli::Arguments& arguments) {
    Report report;
    const auto mod = doom::open_packs(arguments.paths(packs_argument), cli::mod_options(arguments),
                                      report.findings);
    report.target = mod->target().name;
    report.rules = lint::doom_pack_rules();
    std::ranges::copy(lint::misdrawn_wall_rules(mod->target()), back_inserter(report.rules));

    const doom::PackCheck check = check_packs(*mod);
    append(report.findings, check.findings);
    report.summary = fmt::format("checked {}", counted(check.packs, "pack"));
    if (check.packs == 0)
        return report;
    append(report.findings, lint::check_misdrawn_walls(*mod));
    std::ranges::stable_sort(report.findings, std::greater(), &Finding::severity);
    // The base counts too, since what a pack takes from it is reported there.
    for (const doom::Wad& wad : mod->wads()) {
        report.checked.push_back(wad.origin());
        for (const doom::Lump& lump : wad.lumps())
            report.checked.push_back(lump.origin());
    }
    report.summary += fmt::format(", loaded as {} and {}", counted(check.textures, "texture"),
                                  counted(check.flats, "flat"));
    return report;
}

} // namespace

cli::Command check_command() {
    return {"check",
            "Tell what a load order does to textures in the target engine",
            "wadtex check GOTHIC.WAD TECH.WAD --base DOOM2.WAD --target vanilla",
            {packs_argument, cli::base_option, cli::target_option},
            run_check};
}

} // namespace mw::wadtex
