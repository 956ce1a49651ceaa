#pragma once

#include "buildeng/art.hpp"

#include <map>
#include <optional>

// tiles.toml: what a folder of PNGs cannot say about its tiles. docs/grptool.md has the format.
namespace mw::build {

inline constexpr std::string_view manifest_name = "tiles.toml";
inline constexpr int highest_tile = INT16_MAX;
inline constexpr int customary_tiles_per_file = 256;

struct TileSettings {
    TileAttributes attributes;
    // For a slot without pixels, its width and height, of which one at least is 0.
    std::optional<std::pair<int, int>> empty;
    int line = 0;
};

using TileTable = std::map<int, TileSettings>;

// An ART file that is spelled out, as `art export` does for each.
struct DeclaredArt {
    std::string file;
    std::string folder; // Of its PNGs, below that of the manifest.
    int first = 0;
    int last = 0;
    std::optional<std::int32_t> count; // The header's, where it is not the number of slots.
    bool buildart = false;
    Bytes trailer;
    TileTable tiles;
};

struct Manifest {
    std::string palette; // A file beside the manifest, if any.
    TileTable tiles;     // For the PNGs beside the manifest.
    std::vector<DeclaredArt> art;
};

Manifest read_manifest(const Blob& toml);
std::string write_manifest(const Manifest& manifest);

std::string_view name_of(AnimationMode mode);

} // namespace mw::build
