#include "target/buildeng/stock_files.hpp"

#include "base/name.hpp"
#include "target/buildeng/games.hpp"

#include <algorithm>

namespace mw {
namespace {

constexpr std::size_t longest_stock_name = 12; // They all lie in a GRP or an RFF.

constexpr std::string_view loaded_unasked[] = {
    "*.DAT", "*.ANM", "*.IVF", "*.DMO", "*.EDM", "*.RTS", "*.BIN", "*.TMB", "*.CFG", "*.INI",
    "*.PAL", "*.PLU", "*.GRPINFO", "NAMES.H", "*.RFF", "_CLIPSHAPE?.MAP",
    // Blood's resources, which it asks for by name or number.
    "*.SEQ", "*.QAV", "*.SFX", "*.RAW", "*.TLU", "*.SMK",
    // Raze's, after ZDoom.
    "RMAPINFO*", "SNDINFO*", "ZSCRIPT*", "MENUDEF*", "GLDEFS*", "FILTER/*"};

constexpr std::string_view mountable_names[] = {"*.GRP", "*.ZIP", "*.PK3", "*.PK4", "*.SSI"};

// The GDX ones are BuildGDX's.
constexpr std::string_view roots_of_ports[] = {"EDUKE.CON",  "VOXEL.CON", "RAZE.CON", "*GDX.CON",
                                               "*-RAZE.DEF", "*GDX.DEF",  "FILTER/*"};

bool matches_any(std::span<const std::string_view> patterns, std::string_view name) {
    return std::ranges::any_of(
        patterns, [&](std::string_view pattern) { return matches_wildcard(pattern, name); });
}

} // namespace

bool could_be_stock(const Target& target, std::string_view name) {
    if (name.size() > longest_stock_name || leaf_of(name) != name)
        return false;
    const auto known = build_game(target).stock_files;
    return known.empty() ? !has_extension(name, ".def") : matches_any(known, name);
}

int most_stock_art_files(const Target& target) {
    return build_game(target).stock_art_files;
}

bool is_loaded_unasked(std::string_view name) {
    return matches_any(loaded_unasked, name) || is_mountable_by_name(name);
}

bool is_mountable_by_name(std::string_view name) {
    return matches_any(mountable_names, name);
}

bool is_root_of_some_port(std::string_view name) {
    return matches_any(roots_of_ports, name);
}

} // namespace mw
