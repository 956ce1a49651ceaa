#pragma once

#include "support/doom_maps.hpp"

// Small Doom releases for tests, whose lumps can be edited after the node builder has run.
namespace mw::test {

class Release {
public:
    Release& add(const std::string& name, Bytes bytes = {}) {
        lumps_.emplace_back(name, std::move(bytes));
        return *this;
    }
    Release& add(const std::string& name, std::string_view text) {
        return add(name, Bytes(text.begin(), text.end()));
    }
    Release& add(const WadBuilder& more) {
        const doom::Wad wad = more.wad();
        for (const doom::Lump& lump : wad.lumps())
            add(std::string(lump.name.text()), lump.text());
        return *this;
    }
    // With a blockmap in which every cell near the origin lists every line.
    Release& add_map(doom::LumpName name, const doom::Map& map) {
        constexpr int side = 6;
        ByteWriter blockmap;
        write_shorts(blockmap, -64, -64, side, side);
        for (int cell = 0; cell < side * side; ++cell)
            write_shorts(blockmap, 4 + side * side);
        write_shorts(blockmap, 0);
        for (int line = 0; line < std::ssize(map.lines); ++line)
            write_shorts(blockmap, line);
        write_shorts(blockmap, -1);
        WadBuilder wad;
        add(test::add_map(wad, name, map));
        if (lumps_.back().first == "BLOCKMAP")
            lumps_.back().second = blockmap.finish();
        return *this;
    }
    Release& add_sprites(const std::vector<std::string>& names) {
        add("SS_START");
        for (const std::string& name : names)
            add(name, doom::write_picture(plain_picture(176)));
        return add("SS_END");
    }

    // Each of these acts on the first lump of that name.
    Bytes& lump(std::string_view name) { return find(name)->second; }
    Release& replace(std::string_view name, Bytes bytes) {
        lump(name) = std::move(bytes);
        return *this;
    }
    Release& set_word(std::string_view name, std::size_t word, int value) {
        lump(name).at(2 * word) = value & 0xFF;
        lump(name).at(2 * word + 1) = value >> 8 & 0xFF;
        return *this;
    }
    Release& insert_before(std::string_view name, const std::string& other, Bytes bytes) {
        lumps_.emplace(find(name), other, std::move(bytes));
        return *this;
    }
    Release& remove(std::string_view name) {
        lumps_.erase(find(name));
        return *this;
    }

    Bytes bytes() const {
        std::vector<LumpView> views;
        views.reserve(lumps_.size());
        for (const auto& [name, contents] : lumps_)
            views.push_back({name, contents});
        return write_pwad(views);
    }
    doom::Wad wad() const { return doom::Wad(Blob({"release.wad"}, bytes())); }

private:
    using Lumps = std::vector<std::pair<std::string, Bytes>>;

    Lumps::iterator find(std::string_view name) {
        return std::ranges::find(lumps_, name, &Lumps::value_type::first);
    }

    Lumps lumps_;
};

// Three rooms, with an exit switch straight ahead of the start.
inline doom::Map doom_hall() {
    doom::Map map = doom_rooms(3);
    map.lines[2].special = {11};
    return map;
}

// A sealed room north of the rest, with that many scrolling walls.
inline void add_scrollers(doom::Map& map, int count) {
    const int sector = static_cast<int>(map.sectors.size());
    map.sectors.push_back(map.sectors[0]);
    for (int wall = 0; wall < count; ++wall) {
        add_line(map, {4.0 * wall, 512}, {4.0 * wall + 4, 512}, sector);
        map.lines.back().special = {48};
    }
    add_line(map, {4.0 * count, 512}, {4.0 * count, 256}, sector);
    add_line(map, {4.0 * count, 256}, {0, 256}, sector);
    add_line(map, {0, 256}, {0, 512}, sector);
}

inline Bytes screen_picture(int width, int height, int left = 0, int top = 0) {
    doom::Picture picture = plain_picture(96, width, height);
    picture.left = left;
    picture.top = top;
    return doom::write_picture(picture);
}

inline Bytes doom_sound(int rate, int claimed_samples = 100) {
    ByteWriter out;
    write_shorts(out, 3, rate, claimed_samples, 0);
    out.append(Bytes(100, 128));
    return out.finish();
}

// A map's nodes as ZDoom's XNOD has them, after the tag.
inline Bytes extended_nodes(const doom::Map& map) {
    const doom::NodeTree tree = doom::build_nodes(map, {});
    ByteWriter out;
    out.u32(map.vertices.size());
    out.u32(2 * tree.segs.size());
    for (const doom::Seg& seg : tree.segs)
        for (const double coordinate : {seg.start.x, seg.start.y, seg.end.x, seg.end.y})
            out.i32(static_cast<int>(coordinate * 65536));
    out.u32(tree.subsectors.size());
    for (const doom::Subsector& subsector : tree.subsectors)
        out.u32(subsector.seg_count);
    out.u32(tree.segs.size());
    for (std::size_t vertex = map.vertices.size(); const doom::Seg& seg : tree.segs) {
        out.u32(vertex++);
        out.u32(vertex++);
        out.u16(seg.line);
        out.u8(seg.side);
    }
    out.u32(tree.nodes.size());
    for (auto node = tree.nodes.rbegin(); node != tree.nodes.rend(); ++node) {
        write_shorts(out, node->origin.x, node->origin.y, node->direction.x, node->direction.y);
        for (const doom::Branch& branch : node->branches)
            write_shorts(out, branch.bounds.high.y, branch.bounds.low.y, branch.bounds.low.x,
                         branch.bounds.high.x);
        for (const doom::Branch& branch : node->branches)
            out.u32(branch.is_leaf ? branch.index | 0x8000'0000
                                   : tree.nodes.size() - 1 - branch.index);
    }
    return out.finish();
}

inline Bytes tagged(std::string_view tag, ByteView rest) {
    ByteWriter out;
    out.append(tag);
    out.append(rest);
    return out.finish();
}

// tiny_game() as an IWAD with two levels, and some of the lumps that the game asks for by name.
inline Bytes tiny_iwad(const std::vector<doom::LumpName>& maps = {"MAP01", "MAP02"}) {
    Release game;
    game.add(tiny_game()).add("INTERPIC", screen_picture(320, 200));
    game.add("STBAR", screen_picture(320, 32)).add("STFST01", screen_picture(24, 29));
    game.add_sprites({"TROOA1", "TROOA2A8", "TROOA3A7", "TROOA4A6", "TROOA5", "BAR1B0"});
    for (const char* track : {"D_RUNNIN", "D_STALKS", "D_E1M1"})
        game.add(track, "MThd");
    for (const doom::LumpName name : maps)
        game.add_map(name, doom_hall());
    Bytes bytes = game.bytes();
    bytes[0] = 'I';
    return bytes;
}

} // namespace mw::test
