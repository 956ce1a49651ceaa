#include "inputs.hpp"

#include "base/name.hpp"
#include "game/game_palette.hpp"

namespace mw::wadtex {

Wad open_wad(const Path& path) {
    return Wad(read_file(path));
}

std::vector<Wad> wads_in(const Path& path, const Path& output) {
    if (same_file(path, output))
        fail(Origin{path.string()}, "this is an input, so it cannot also be the output");
    const Archive archive = Archive::open(path);
    std::vector<Wad> wads{Wad(archive)};
    if (archive.kind() != ArchiveKind::wad)
        for (const Entry& entry : archive.entries())
            if (has_extension(entry.name, ".wad") && !same_file(path / entry.name, output))
                wads.emplace_back(archive.read(entry));
    return wads;
}

std::vector<Wad> base_wads(const cli::Arguments& arguments, const Path& input) {
    std::vector<Wad> wads;
    for (const Path& path : arguments.paths(cli::base_option))
        if (!same_file(path, input))
            wads.push_back(has_extension(path.string(), ".wad") && !is_directory(path)
                               ? open_wad(path)
                               : Wad(Archive::open(path)));
    return wads;
}

std::vector<Wad> stacked(std::span<const Wad> below, std::span<const Wad> above) {
    std::vector<Wad> wads(below.begin(), below.end());
    wads.insert(wads.end(), above.begin(), above.end());
    return wads;
}

DoomRules as_intended(const Target& target) {
    DoomRules rules = doom_rules(target);
    DoomLoading& loading = rules.loading;
    loading.pairs_pnames = loading.has_sections = loading.reads_boom_tables = true;
    loading.reads_zdoom_textures = loading.reads_png = loading.reads_tall_pictures = true;
    return rules;
}

TextureSet load_soundly(std::vector<Wad> wads, const DoomRules& rules) {
    Findings damage;
    TextureSet set(std::move(wads), rules, damage);
    if (!damage.empty())
        throw Error(damage.front().origin, damage.front().message);
    return set;
}

Palette palette_for(const cli::Arguments& arguments, const TextureSet& set) {
    if (arguments.has(cli::palette_option))
        return read_any_palette(read_file(arguments.path(cli::palette_option)));
    if (!set.has_palette())
        fail("the game's palette is needed: pass --base with the IWAD, or --palette");
    return set.palette();
}

} // namespace mw::wadtex
