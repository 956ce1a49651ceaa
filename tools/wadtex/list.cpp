#include "catalogue.hpp"
#include "commands.hpp"

#include "base/text.hpp"

namespace mw::wadtex {
namespace {

// In the order of TextureKind.
constexpr std::string_view kind_names[] = {"TEXTURE1", "TEXTURE2", "TX_START", "TEXTURES"};

// What each name takes part in: "frame 2 of 4", "switches to SW2X".
PerSurface<NameMap<std::string>> roles_in(const Tables& tables) {
    PerSurface<NameMap<std::string>> roles;
    for (const Switch& pair : tables.switches) {
        roles.walls.emplace(pair.off, fmt::format("switches to {}", pair.on));
        roles.walls.emplace(pair.on, fmt::format("switches to {}", pair.off));
    }
    for (const Cycle& cycle : tables.cycles) {
        for (std::size_t i = 0; i < cycle.frames.size(); ++i) {
            std::string& role = roles[cycle.animation.surface][cycle.frames[i]];
            role += fmt::format("{}frame {} of {}", role.empty() ? "" : ", ", i + 1,
                                cycle.frames.size());
        }
    }
    return roles;
}

Value::List placements_of(const Texture& texture) {
    Value::List patches;
    for (const Placement& at : texture.def.patches)
        patches.emplace_back(Value::Object{
            {"name", at.patch ? Value(at.patch->text()) : Value()}, {"x", at.x}, {"y", at.y}});
    return patches;
}

Report run_list(const cli::Arguments& arguments) {
    const Catalogue catalogue(arguments);
    auto roles = roles_in(catalogue.pack().tables);
    Report report{.summary = catalogue.tally(),
                  .target = std::string(arguments.target(Family::doom).name)};
    PerSurface<Value::List> rows;
    for (const CatalogueEntry& entry : catalogue.entries()) {
        const Texture* texture = entry.look.texture;
        const Picture flat =
            texture == nullptr ? entry.look.picture(catalogue.base().set.painter()) : Picture();
        const int width = texture != nullptr ? texture->def.width : flat.width;
        const int height = texture != nullptr ? texture->def.height : flat.height;
        const std::string_view kind =
            texture != nullptr ? kind_names[static_cast<int>(texture->kind)] : "flat";
        const std::string& role = roles[entry.surface][entry.name];

        Value::Object row{{"name", entry.name.text()},
                          {"width", width},
                          {"height", height},
                          {"replaces_stock", entry.is_stock}};
        std::vector<std::string> remarks;
        if (texture != nullptr) {
            row.push_back({"defined_in", kind});
            row.push_back({"patches", placements_of(*texture)});
            remarks.push_back(counted(texture->def.patches.size(), "patch", "patches"));
        }
        if (entry.is_stock)
            remarks.emplace_back("replaces the base's");
        if (!role.empty())
            remarks.push_back(role);
        rows[entry.surface].emplace_back(std::move(row));
        report.lines.emplace_back(trim(fmt::format("{:<8} {:>4}x{:<4} {:<8}  {}", entry.name, width,
                                                   height, kind, listed(remarks))));
    }
    report.data = {{"textures", std::move(rows.walls)}, {"flats", std::move(rows.flats)}};
    return report;
}

} // namespace

cli::Command list_command() {
    return {"list",
            "List a pack's textures and flats; with --base, those that it adds or changes",
            "wadtex list GOTHIC.WAD --base DOOM2.WAD",
            {pack_argument, cli::base_option, cli::target_option},
            run_list};
}

} // namespace mw::wadtex
