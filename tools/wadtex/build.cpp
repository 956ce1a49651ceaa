#include "commands.hpp"
#include "faults.hpp"
#include "rules.hpp"
#include "source_pictures.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace mw::wadtex {
namespace {

constexpr cli::Option folder_argument{"DIR", "", "A folder of PNGs and texts, as `export` writes",
                                      cli::Role::input, cli::Count::one};
constexpr cli::Option built_output = cli::output_option("PACK.wad", "The pack");

const Rule colours_matched{"colours-matched", Severity::note,
                           "Pictures have colours that the palette lacks.",
                           "Each such pixel takes the nearest colour."};
const Rule files_ignored{"files-ignored", Severity::note, "Files in the folder are not sources.",
                         "Put a file in lumps/ to have it in the WAD."};
const Rule built_without_base{
    "built-without-base", Severity::warning, "The pack's list lacks the game's textures.",
    "It replaces the game's list, so they vanish. Pass the IWAD as --base."};
const Rule repeated_definition{"repeated-definition", Severity::warning,
                               "The source defines a texture twice.", "The first one counts."};

// Makes a texture of each picture that nothing else accounts for. One in patches/ is accounted for
// by wadinfo.txt or by any texture that places it, the base's included.
void define_loose_pictures(SourceFiles& source, std::span<const Converted> converted, Packs& all) {
    NameSet placed;
    NameSet defined;
    for (const auto& text : source.lists)
        for (const TextureDef& def : text.value_or(TextureText()).list.textures) {
            defined.insert(def.name);
            for (const Placement& at : def.patches)
                placed.insert(*at.patch);
        }
    const NameSet stock_patches(all.base.set.pnames().begin(), all.base.set.pnames().end());
    for (const SourceLump& lump : source.lumps)
        all.mint.reserve(lump.name);

    std::vector<TextureDef> loose;
    for (std::size_t i = 0; i < source.lumps.size(); ++i) {
        SourceLump& lump = source.lumps[i];
        const PictureSize size = picture_size({.bytes_in_wad = converted[i].bytes});
        const bool is_stock = stock_patches.contains(lump.name);
        if (lump.section != Section::patches || size.width == 0 || placed.contains(lump.name) ||
            defined.contains(lump.name) ||
            (!lump.is_texture && (lump.is_in_order_file || is_stock)))
            continue;
        const LumpName texture = lump.name;
        // Under its own name, the picture would also show wherever the base has that name.
        if (find_lump(all.base.set.wads(), texture) != nullptr)
            lump.name = all.mint.like(texture);
        loose.push_back({texture, size.width, size.height, {{lump.name}}});
    }
    if (loose.empty())
        return;
    auto& textures = (source.lists[0] ? *source.lists[0] : source.lists[0].emplace()).list.textures;
    if (textures.empty() && all.base.tables.walls.empty()) {
        textures.push_back(loose.front());
        textures.back().name = "AASHITTY"; // Texture 0 is never drawn.
    }
    textures.insert(textures.end(), loose.begin(), loose.end());
}

// Returns how many textures the source defines.
std::size_t add_source_tables(const SourceFiles& source, const Base& base, PackWriter& out) {
    const TableText& own = source.tables;
    const std::vector<Animation> animations =
        own.complete_animations ? own.animations : lay_over(base.set.animations(), own.animations);
    std::size_t textures = 0;
    bool has_lists = source.pnames.has_value();
    for (const auto& text : source.lists) {
        textures += text ? text->list.textures.size() : 0;
        has_lists |= text && text->complete;
    }
    if (has_lists || textures > 0)
        out.add_lists(lay_over(base, source.lists, animations),
                      source.pnames.value_or(base.set.pnames()));
    if (own.complete_animations || !own.animations.empty())
        out.add_owned(Section::global, "ANIMATED", write_animated(animations));
    if (own.complete_switches || !own.switches.empty())
        out.add_owned(Section::global, "SWITCHES",
                      write_switches(own.complete_switches
                                         ? own.switches
                                         : lay_over(base.set.switches(), own.switches)));
    return textures;
}

Findings source_findings(const SourceFiles& source, std::span<const Converted> converted,
                         const Origin& folder) {
    Findings findings;
    Names inexact;
    for (std::size_t i = 0; i < converted.size(); ++i)
        if (!converted[i].is_exact)
            inexact.push_back(source.lumps[i].name);
    if (!inexact.empty())
        findings.push_back(finding_about(
            colours_matched, folder, "picture", inexact,
            fmt::format("the nearest colours of the palette stand in for others in {}",
                        some("picture", inexact))));
    if (!source.ignored.empty())
        findings.push_back({&files_ignored, folder,
                            fmt::format("left out, as neither pictures nor in lumps/: {}",
                                        listed(source.ignored, 10))});
    Names repeated;
    NameSet defined;
    for (const auto& text : source.lists)
        if (text && !text->complete)
            for (const TextureDef& def : text->list.textures)
                if (!defined.insert(def.name).second)
                    repeated.push_back(def.name);
    if (!repeated.empty())
        findings.push_back(finding_about(
            repeated_definition, folder, "texture", repeated,
            fmt::format("a second definition of {} was left out", some("texture", repeated))));
    return findings;
}

// What would keep the result from starting. Without a game under it, that cannot be told.
Findings check_built(const Base& base, const Wad& built, const Target& target) {
    const TextureSet loaded =
        load_soundly(stacked(base.set.wads(), {&built, 1}), as_intended(target));
    std::vector<const Texture*> incomplete;
    for (const Texture& texture : loaded.textures())
        if (built.holds(texture.source) && texture.is_listed() && texture.lacks_patches())
            incomplete.push_back(&texture);
    Findings findings = check_patches(incomplete, target);
    append(findings, check_animations(loaded, target));
    return findings;
}

Report run_build(const cli::Arguments& arguments) {
    const Target& target = arguments.target(Family::doom);
    const Origin folder{arguments.text(folder_argument)};
    const std::string output = arguments.text(built_output);
    SourceFiles source = read_source_files(folder.file, output);
    Packs all = read_packs(base_wads(arguments), {}, target);
    const bool has_base = !all.base.set.wads().empty();
    const bool is_game =
        !has_base && !source.is_exported_pack && source.global_lump("PLAYPAL") != nullptr;

    const Palette palette = source_palette(arguments, source, all.base);
    const std::vector<Converted> converted = convert_all(source.lumps, palette, arguments.jobs());
    define_loose_pictures(source, converted, all);
    PackWriter out;
    for (const Wad& wad : source.wads)
        for (const Lump& lump : wad.lumps()) {
            if (is_table_lump(lump))
                fail(wad.origin(), "it has a {} of its own; merge it with the built pack instead",
                     lump.name);
            if (lump.section != Section::marker)
                out.add(lump);
        }
    for (std::size_t i = 0; i < converted.size(); ++i)
        out.add(source.lumps[i].section, source.lumps[i].name, converted[i].bytes);
    if (is_game && source.global_lump("COLORMAP") == nullptr)
        out.add_owned(Section::global, "COLORMAP", colormap_of(palette));
    const std::size_t textures = add_source_tables(source, all.base, out);
    const Blob bytes({output}, out.write(is_game));
    const Wad built(bytes);
    if (built.lumps().empty())
        fail(folder, "it holds no pictures, lists or lumps");

    Report report{.findings = source_findings(source, converted, folder),
                  .summary = "nothing was written",
                  .target = std::string(target.name)};
    if (has_base || is_game)
        append(report.findings, check_built(all.base, built, target));
    else if (source.lists[0] && !source.lists[0]->complete && built.find("TEXTURE1") != nullptr)
        report.findings.push_back(
            {&built_without_base, folder,
             "without --base, TEXTURE1 holds only this folder's textures, and "
             "loading it makes the game's own vanish"});
    if (count(report.findings, Severity::error) > 0)
        return report;
    write_file(output, bytes.bytes());
    report.data = {{"textures", textures},
                   {"patches", out.count(Section::patches)},
                   {"flats", out.count(Section::flats)}};
    report.summary = fmt::format("built {}: {}, {}, {}", output, counted(textures, "texture"),
                                 counted(out.count(Section::patches), "patch", "patches"),
                                 counted(out.count(Section::flats), "flat"));
    return report;
}

} // namespace

std::vector<const Rule*> source_rules() {
    return {&colours_matched, &files_ignored, &built_without_base, &repeated_definition};
}

cli::Command build_command() {
    return {
        "build",
        "Make a pack from a folder of PNGs and texts",
        "wadtex build gothic --base DOOM2.WAD -o GOTHIC.WAD",
        {folder_argument, built_output, cli::base_option, cli::palette_option, cli::target_option},
        run_build};
}

} // namespace mw::wadtex
