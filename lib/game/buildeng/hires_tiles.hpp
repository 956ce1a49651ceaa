#pragma once

#include "base/lazy.hpp"
#include "buildeng/art.hpp"
#include "game/buildeng/colour_tables.hpp"
#include "script/def/visuals.hpp"

namespace mw::build {

// The pictures of a DEF file's `texture`, which EDuke32's classic renderer draws in a tile's place.
// Each is read when it is first asked for. Safe to share between threads.
class HiresTiles {
public:
    // `colours` must outlive it.
    void define(const script::def::Visuals& visuals, const ColourTables& colours);

    // What is drawn for `tile`, which has that number: its picture, if that is its size times a
    // power of two each way; otherwise the tile itself.
    const Tile& drawn_for(int number, const Tile& tile) const;

private:
    struct Picture {
        Bytes pixels;
        Tile tile; // Empty if the file cannot be read, which only OpenGL renderers would miss.
    };
    struct Slot {
        std::optional<script::FoundFile> file;
        Lazy<Picture> picture;
    };

    Picture read(const script::FoundFile& file) const;

    const ColourTables* colours_ = nullptr;
    std::map<int, Slot> slots_;
};

} // namespace mw::build
