#include "commands.hpp"

#include "base/text.hpp"
#include "packs/listing.hpp"

namespace mw::wadtex {
namespace {

// In the order of TextureKind.
constexpr std::string_view kind_names[] = {"TEXTURE1", "TEXTURE2", "TX_START", "TEXTURES"};

Value::List placements_of(const doom::Texture& texture) {
    Value::List patches;
    for (const doom::Placement& at : texture.def.patches)
        patches.emplace_back(Value::Object{
            {"name", at.patch ? Value(at.patch->text()) : Value()}, {"x", at.x}, {"y", at.y}});
    return patches;
}

Report run_list(const cli::Arguments& arguments) {
    const auto mod = doom::open_packs(arguments.paths(pack_argument), cli::mod_options(arguments));
    const doom::PackListing listing(*mod);
    Report report{.summary = listing.tally(), .target = std::string(mod->target().name)};
    doom::PerSurface<Value::List> rows;
    for (const doom::ListedTexture& entry : listing.entries()) {
        const doom::TextureDef& def = entry.texture->def;
        const bool is_plain_flat = entry.surface == doom::Surface::flat && !entry.texture->script;
        const std::string_view kind =
            is_plain_flat ? "flat" : kind_names[static_cast<int>(entry.texture->kind)];
        Value::Object row{{"name", def.name.text()},
                          {"width", def.width},
                          {"height", def.height},
                          {"replaces_stock", entry.is_stock}};
        std::vector<std::string> remarks;
        if (!is_plain_flat) {
            row.push_back({"defined_in", kind});
            row.push_back({"patches", placements_of(*entry.texture)});
            remarks.push_back(counted(def.patches.size(), "patch", "patches"));
        }
        if (entry.is_stock)
            remarks.emplace_back("replaces the base's");
        if (!entry.role.empty())
            remarks.push_back(entry.role);
        rows[entry.surface].emplace_back(std::move(row));
        report.lines.emplace_back(trim(fmt::format("{:<8} {:>4}x{:<4} {:<8}  {}", def.name,
                                                   def.width, def.height, kind, listed(remarks))));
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
