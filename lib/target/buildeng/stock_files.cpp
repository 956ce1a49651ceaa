#include "target/buildeng/stock_files.hpp"

#include "base/name.hpp"
#include "target/buildeng/games.hpp"

#include <algorithm>

namespace mw {
namespace {

constexpr std::size_t longest_stock_name = 12; // They all lie in a GRP or an RFF.

constexpr std::string_view loaded_unasked[] = {
    "*.DAT", "*.ANM", "*.IVF",     "*.DMO",   "*.EDM", "*.RTS", "*.BIN", "*.TMB", "*.CFG", "*.INI",
    "*.PAL", "*.PLU", "*.GRPINFO", "NAMES.H", "*.GRP", "*.ZIP", "*.PK3", "*.SSI", "*.RFF"};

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
    return matches_any(loaded_unasked, name);
}

} // namespace mw
