#pragma once

#include "archive/wad.hpp"
#include "base/name.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace mw::doom {

// The name of a lump, patch, texture or flat as the engines compare it: eight characters at most,
// in upper case. It is the size of a number, and as cheap to copy, compare and hash. ZDoom also has
// textures with longer names, which only in_full() makes and which no WAD can hold.
class LumpName {
public:
    LumpName() = default;
    // Ends at a NUL or after eight characters, as a name in a WAD does.
    constexpr LumpName(std::string_view spelling) {
        for (std::size_t i = 0; i < letters_.size() && i < spelling.size() && spelling[i] != 0; ++i)
            letters_[i] = to_upper(spelling[i]);
    }
    constexpr LumpName(const char* spelling) : LumpName(std::string_view(spelling)) {}

    // Nothing if `spelling` is empty or too long to be a name.
    static std::optional<LumpName> exactly(std::string_view spelling);
    static LumpName in_full(std::string_view spelling);
    static LumpName read(ByteReader& in) { return text_of(in.take(lump_name_length)); }

    bool is_long() const { return letters_[0] == 0 && bits() != 0; }
    std::string_view text() const;
    std::uint64_t bits() const { return std::bit_cast<std::uint64_t>(letters_); }

    bool operator==(const LumpName& other) const { return bits() == other.bits(); }
    bool operator<(const LumpName& other) const { return text() < other.text(); }

private:
    std::array<char, lump_name_length> letters_{};
};

using Names = std::vector<LumpName>;
using NameSet = std::unordered_set<LumpName>;
template <typename T>
using NameMap = std::unordered_map<LumpName, T>;

// Walls and flats have a table each, and one name may stand in both.
enum class Surface { wall, flat };

inline constexpr Surface both_surfaces[] = {Surface::wall, Surface::flat};

constexpr Surface other_than(Surface surface) {
    return surface == Surface::wall ? Surface::flat : Surface::wall;
}

// "texture" or "flat".
std::string_view name_of(Surface surface);

template <typename T>
struct PerSurface {
    T walls;
    T flats;

    T& operator[](Surface surface) { return surface == Surface::wall ? walls : flats; }
    const T& operator[](Surface surface) const { return surface == Surface::wall ? walls : flats; }
};

} // namespace mw::doom

template <>
struct std::hash<mw::doom::LumpName> {
    std::size_t operator()(mw::doom::LumpName name) const noexcept {
        return name.bits() ^ name.bits() >> 29;
    }
};

template <>
struct fmt::formatter<mw::doom::LumpName> : fmt::formatter<fmt::string_view> {
    auto format(const mw::doom::LumpName& name, fmt::format_context& context) const {
        return fmt::formatter<fmt::string_view>::format(name.text(), context);
    }
};
