#pragma once

#include "base/byte_writer.hpp"
#include "wolf/map.hpp"
#include "wolf/vswap.hpp"

// Small Wolfenstein data files for tests. Each wall page is filled with its own number.
namespace mw::test {

inline constexpr std::uint16_t rlew_tag = 0xABCD;
inline constexpr std::uint8_t sprite_colour = 200;

// Two rooms of floors 108 and 109, from x 1 to 5 and 7 to 11 and from y 1 to 5, with a door at 6,3.
// The player is at 2,3 facing east, and the exit switch at 12,3.
struct WolfRooms {
    WolfRooms() {
        for (int y = 1; y <= 5; ++y)
            for (int x = 1; x <= 11; ++x)
                wall(x, y, x < 6 ? 108 : x > 6 ? 109 : 1);
        wall(6, 3, 90).wall(12, 3, 21).object(2, 3, 20);
    }

    WolfRooms& wall(int x, int y, int code) {
        map.walls[map.index_of({x, y})] = code;
        return *this;
    }
    WolfRooms& object(int x, int y, int code) {
        map.objects[map.index_of({x, y})] = code;
        return *this;
    }

    wolf::Map map{"Rooms", 64, 64, wolf::Words(4096, 1), wolf::Words(4096, 0)};
};

inline Bytes bytes_of_words(const wolf::Words& words) {
    ByteWriter out;
    for (const std::uint16_t word : words)
        out.u16(word);
    return out.finish();
}

inline wolf::Words pack_rlew(const wolf::Words& cells) {
    wolf::Words out{static_cast<std::uint16_t>(2 * cells.size())};
    for (std::size_t at = 0; at < cells.size();) {
        std::uint16_t run = 1;
        while (at + run < cells.size() && cells[at + run] == cells[at])
            ++run;
        if (run > 1 || cells[at] == rlew_tag)
            out.insert(out.end(), {rlew_tag, run});
        out.push_back(cells[at]);
        at += run;
    }
    return out;
}

// With literals only.
inline Bytes pack_carmack(const wolf::Words& words) {
    ByteWriter out;
    out.u16(2 * words.size());
    for (const std::uint16_t word : words) {
        const bool needs_escape = word >> 8 == 0xA7 || word >> 8 == 0xA8;
        out.u16(needs_escape ? word & 0xFF00 : word);
        if (needs_escape)
            out.u8(word & 0xFF);
    }
    return out.finish();
}

struct MapFiles {
    Bytes head;
    Bytes maps;
};

inline MapFiles map_files(const std::vector<wolf::Map>& maps,
                          wolf::Packing packing = wolf::Packing::carmack) {
    ByteWriter head;
    ByteWriter out;
    head.u16(rlew_tag);
    out.append("TED5v1.0");
    for (const wolf::Map& map : maps) {
        std::vector<std::size_t> offsets;
        for (const wolf::Words& runs : {pack_rlew(map.walls), pack_rlew(map.objects)}) {
            offsets.push_back(out.size());
            out.append(packing == wolf::Packing::carmack ? pack_carmack(runs)
                                                         : bytes_of_words(runs));
        }
        head.i32(out.size());
        for (const std::size_t offset : {offsets[0], offsets[1], std::size_t{0}})
            out.i32(offset);
        out.append(Bytes(6));
        out.u16(map.width);
        out.u16(map.height);
        out.name(map.name, 16);
    }
    head.i32(0);
    return {head.finish(), out.finish()};
}

// A solid square, which fills the middle half of its canvas.
inline Bytes square_sprite(std::uint8_t colour) {
    constexpr std::uint16_t runs_at = 4 + 2 * 32;
    wolf::Words words{16, 47};
    words.insert(words.end(), 32, runs_at);
    words.insert(words.end(), {2 * 48, runs_at + 8 - 16, 2 * 16, 0});
    words.insert(words.end(), 16, colour * 0x101);
    return bytes_of_words(words);
}

// Walls 1 to 24 but for 10, the doors, 58 sprites and a sound. The guard's eight views are the
// colours that follow `sprite_colour`.
inline Bytes test_vswap() {
    constexpr int first_sprite = 2 * 24 + 8;
    std::vector<Bytes> pages;
    pages.reserve(first_sprite);
    for (int page = 0; page < first_sprite; ++page)
        pages.emplace_back(page / 2 + 1 == 10 ? 0 : wolf::wall_bytes, page);
    for (int sprite = 0; sprite < 58; ++sprite)
        pages.push_back(square_sprite(sprite_colour + std::max(0, sprite - 49)));
    pages.push_back({1, 2, 3});

    ByteWriter out;
    for (const std::size_t number : {pages.size(), std::size_t{first_sprite}, pages.size() - 1})
        out.u16(number);
    std::size_t offset = 6 + 6 * pages.size();
    for (const Bytes& page : pages) {
        out.u32(page.empty() ? 0 : offset);
        offset += page.size();
    }
    for (const Bytes& page : pages)
        out.u16(page.size());
    for (const Bytes& page : pages)
        out.append(page);
    return out.finish();
}

} // namespace mw::test
