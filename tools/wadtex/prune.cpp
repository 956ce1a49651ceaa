#include "commands.hpp"

#include "base/text.hpp"
#include "packs/output.hpp"
#include "packs/prune/prune.hpp"

#include <algorithm>
#include <map>

namespace mw::wadtex {
namespace {

constexpr cli::Option pruned_output =
    cli::output_option("OUT.wad", "The pruned pack: a WAD, or a PK3");
constexpr cli::Option maps_option{"--maps", "MAPS.wad",
                                  "A WAD with maps, or a folder or PK3 of them. Repeatable",
                                  cli::Role::input, cli::Count::any};
constexpr cli::Option more_maps_argument{"MAPS", "", "More of the same", cli::Role::input,
                                         cli::Count::any};
constexpr cli::Option keep_option{"--keep", "NAME",
                                  "A texture or flat to keep though no map uses it. Repeatable",
                                  cli::Role::setting, cli::Count::any};

// A folder's is that of its files.
std::uint64_t size_of_pack(const Path& path, const doom::Mod& mod) {
    if (!is_directory(path))
        return file_size(path);
    std::uint64_t size = 0;
    for (const doom::Wad& wad : mod.own())
        for (const doom::Lump& lump : wad.lumps())
            size += lump.size();
    return size;
}

std::string in_units(std::uint64_t bytes) {
    constexpr double kilo = 1000;
    return bytes < kilo * kilo ? fmt::format("{:.1f} KB", bytes / kilo)
                               : fmt::format("{:.1f} MB", bytes / kilo / kilo);
}

// A heading, and under it the names in lines that fit a terminal.
void add_names(std::string heading, std::span<const std::string> names,
               std::vector<std::string>& lines) {
    constexpr std::size_t width = 100;
    if (names.empty())
        return;
    lines.push_back(std::move(heading));
    lines.emplace_back(" ");
    for (const std::string& name : names) {
        if (lines.back().size() > 1 && lines.back().size() + name.size() >= width)
            lines.emplace_back(" ");
        lines.back() += ' ' + name;
    }
}

std::vector<std::string> texts_of(const doom::Names& names) {
    std::vector<std::string> texts;
    texts.reserve(names.size());
    for (const doom::LumpName name : names)
        texts.emplace_back(name.text());
    return texts;
}

std::vector<std::string> listing_of(const doom::Prune& prune) {
    std::vector<std::string> lines;
    add_names(fmt::format("removed {}:", counted(prune.textures.names.size(), "texture")),
              prune.textures.names, lines);
    add_names(fmt::format("removed {}:", counted(prune.flats.names.size(), "flat")),
              prune.flats.names, lines);
    add_names(fmt::format("removed {}:", counted(prune.patches.names.size(), "patch", "patches")),
              prune.patches.names, lines);
    add_names("unused, and back to the base's definition:", texts_of(prune.restored), lines);
    std::map<std::string, doom::Names> by_reason;
    for (const doom::Doubt& doubt : prune.doubts)
        by_reason[doubt.reason].push_back(doubt.name);
    for (const auto& [reason, names] : by_reason)
        add_names(fmt::format("kept, since {}:", reason), texts_of(names), lines);
    return lines;
}

Value::Object data_of(const doom::Prune& prune, std::uint64_t before, std::uint64_t after) {
    const auto list = [](const std::vector<std::string>& names) {
        return Value::List(names.begin(), names.end());
    };
    Value::List doubts;
    for (const doom::Doubt& doubt : prune.doubts)
        doubts.emplace_back(Value::Object{{"kind", name_of(doubt.surface)},
                                          {"name", doubt.name.text()},
                                          {"reason", doubt.reason}});
    return {{"maps", prune.maps},
            {"textures", prune.textures.after()},
            {"patches", prune.patches.after()},
            {"flats", prune.flats.after()},
            {"removed", Value::Object{{"textures", list(prune.textures.names)},
                                      {"flats", list(prune.flats.names)},
                                      {"patches", list(prune.patches.names)}}},
            {"restored", list(texts_of(prune.restored))},
            {"kept_in_doubt", std::move(doubts)},
            {"bytes_before", before},
            {"bytes_after", after}};
}

Report run_prune(const cli::Arguments& arguments) {
    const Path pack = arguments.path(pack_argument);
    doom::PruneOptions options{arguments.path(pruned_output)};
    const auto mod = doom::open_packs({&pack, 1}, cli::mod_options(arguments), options.output);
    std::vector<Path> inputs = arguments.paths(maps_option);
    std::ranges::copy(arguments.paths(more_maps_argument), back_inserter(inputs));
    options.map_files = open_wads(inputs, *mod, options.output);
    std::erase_if(options.map_files, [&](const doom::Wad& wad) {
        return std::ranges::any_of(mod->wads(), [&](const doom::Wad& loaded) {
            return same_file(loaded.origin().file, wad.origin().file) &&
                   (any_holds(mod->own(), loaded.lumps().data()) || find_maps(wad).empty());
        });
    });
    for (const std::string& name : arguments.texts(keep_option))
        options.kept.push_back(doom::LumpName::in_full(name));

    const doom::Prune prune = prune_pack(*mod, options);
    Report report{.findings = prune.findings,
                  .summary = "nothing was written",
                  .target = std::string(mod->target().name)};
    if (!prune.file)
        return report;
    inputs.push_back(pack);
    save_pack(*prune.file, {arguments.has(cli::force_option), inputs}, report.findings);

    const std::uint64_t before = size_of_pack(pack, *mod);
    const std::uint64_t after = holds_data(options.output) ? file_size(options.output) : 0;
    report.lines = listing_of(prune);
    report.data = data_of(prune, before, after);
    report.summary = fmt::format(
        "wrote {} for {}: {} of {}, {} of {} and {} of {}; {} in place of {}, which saves {}",
        options.output.string(), counted(prune.maps, "map"), prune.textures.after(),
        counted(prune.textures.before, "texture"), prune.patches.after(),
        counted(prune.patches.before, "patch", "patches"), prune.flats.after(),
        counted(prune.flats.before, "flat"), in_units(after), in_units(before),
        in_units(before - std::min(before, after)));
    return report;
}

} // namespace

cli::Command prune_command() {
    return {"prune",
            "Cut a pack down to what some maps use",
            "wadtex prune GOTHIC.WAD --maps CASTLE.WAD --base DOOM2.WAD -o CASTLETX.WAD",
            {pack_argument, more_maps_argument, maps_option, pruned_output, keep_option,
             cli::base_option, cli::target_option, cli::deh_option},
            run_prune};
}

} // namespace mw::wadtex
