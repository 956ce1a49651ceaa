#pragma once

#include "archive/load_order.hpp"
#include "base/finding.hpp"
#include "buildeng/art.hpp"
#include "target/target.hpp"

namespace mw::build {

// A game's tiles by number. Copies share the pixels.
class TileSet {
public:
    // An empty tile for any number that has none.
    const Tile& operator[](int number) const {
        return number >= 0 && number < size() ? tiles_[number] : nothing;
    }
    // One more than the highest number that was ever set.
    int size() const { return static_cast<int>(tiles_.size()); }
    bool empty() const { return tiles_.empty(); }

    // The pixels of `tile` must lie in a blob given to keep().
    void set(int number, const Tile& tile);
    void keep(Blob pixels) { blobs_.push_back(std::move(pixels)); }

private:
    static inline const Tile nothing;

    std::vector<Tile> tiles_;
    std::vector<Blob> blobs_;
};

// "TILES007.ART".
std::string art_file_name(int number);

// The tiles that `target` gets from the ART files in `files`. A damaged file adds a finding and is
// skipped. The first `absent_files` numbers are the game's, and leave no gap if they are
// missing.
TileSet load_tiles(const LoadOrder& files, const Target& target, Findings& findings,
                   int absent_files = 0);

// "E1L1_00.ART".
std::string map_art_name(std::string_view map_name, int number);

// Lays the ART files that belong to one map over `tiles`, if the target reads such files.
void add_map_tiles(TileSet& tiles, std::string_view map_name, const LoadOrder& files,
                   const Target& target, Findings& findings);

} // namespace mw::build
