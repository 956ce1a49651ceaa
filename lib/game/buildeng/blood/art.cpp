#include "game/buildeng/blood/art.hpp"

#include "game/buildeng/mod.hpp"
#include "game/buildeng/stand_ins.hpp"

namespace mw::build::blood {
namespace {

constexpr std::string_view stock_plus[] = {"NORMAL", "SATURATE", "BEAST",   "TOMMY",   "SPIDER3",
                                           "GRAY",   "GRAYISH",  "SPIDER1", "SPIDER2", "FLAME",
                                           "COLD",   "P1",       "P2",      "P3",      "P4"};
constexpr int shades_in_plu = 64;

std::map<int, int> first_seqs_of_dudes() {
    std::map<int, int> ids{{201, 4096},  {202, 11520}, {203, 4352},  {204, 4608},  {205, 4352},
                           {206, 4864},  {207, 5120},  {208, 11008}, {209, 11264}, {230, 4096},
                           {244, 4352},  {245, 12544}, {246, 11520}, {247, 12800}, {248, 13056},
                           {249, 13312}, {250, 13568}, {251, 10752}};
    for (int type = 210; type <= 229; ++type)
        ids[type] = 5376 + 256 * (type - 210);
    return ids;
}

// Empty, and a finding, if the file is too short.
std::vector<Remap> rows_in(const std::optional<ArchivedFile>& file, int count, Findings& findings) {
    try {
        if (!file)
            return {};
        const Blob bytes = file->read();
        ByteReader in(bytes);
        return read_rows(in, count);
    } catch (const Error& error) {
        findings.push_back(unreadable(error));
        return {};
    }
}

SeqFrame first_frame_of(ByteReader seq) {
    constexpr int header_size = 16;
    const bool has_high_tiles = seq.at(4).u8() != 0;
    seq.skip(header_size);
    const std::uint32_t low = seq.u32();
    const std::uint32_t high = seq.u32();
    const auto bits = [](std::uint32_t word, int first, int count) {
        return static_cast<int>(word >> first & ((1 << count) - 1));
    };
    return {.tile = bits(low, 0, 12) + (has_high_tiles ? 4096 * bits(high, 21, 4) : 0),
            .xrepeat = bits(low, 16, 8),
            .yrepeat = bits(low, 24, 8),
            .shade = static_cast<std::int8_t>(high),
            .pal = bits(high, 8, 5)};
}

// The tables by tile are optional, and one that cannot be read is as good as absent.
Bytes table_in(const Mod& mod, std::string_view name) {
    try {
        const std::optional<Blob> file = mod.files().read(name);
        return file ? Bytes(file->bytes().begin(), file->bytes().end()) : Bytes();
    } catch (const Error&) {
        return {};
    }
}

} // namespace

bool load_colours(ColourTables& colours, const Mod& mod, Findings& findings) {
    try {
        const std::optional<Blob> file = mod.files().read("BLOOD.PAL");
        if (!file)
            return false;
        ByteReader in(*file);
        colours = {derive_tables(read_rgb_palette(in))};
    } catch (const Error& error) {
        findings.push_back(unreadable(error));
        return false;
    }
    colours.base.blend = rows_in(mod.files().find("TRANS.TLU"), 256, findings);
    for (int pal = 0; pal < 256; ++pal) {
        const auto file = pal < std::ssize(stock_plus)
                              ? mod.files().find(fmt::format("{}.PLU", stock_plus[pal]))
                              : mod.resources().find("PLU", pal);
        if (std::vector<Remap> rows = rows_in(file, shades_in_plu, findings); !rows.empty())
            (pal == 0 ? colours.base.shades : colours.pals[pal].shades) = std::move(rows);
    }
    return true;
}

Art load_art(const Mod& mod) {
    Art art{table_in(mod, "SHADE.DAT")};
    for (const auto& [type, id] : first_seqs_of_dudes()) {
        try {
            if (const auto seq = mod.resources().find("SEQ", id))
                art.dudes[type] = first_frame_of(seq->read());
        } catch (const Error&) {
            continue; // The tile in the map stands in. It is for a check to report the SEQ.
        }
    }
    return art;
}

std::map<int, ArchivedFile> find_voxels(const Mod& mod, const TileSet& tiles) {
    std::map<int, ArchivedFile> voxels;
    const Bytes ids = table_in(mod, "VOXEL.DAT");
    ByteReader in(ids);
    for (int tile = 0; in.remaining() >= sizeof(std::int16_t); ++tile)
        if (const int id = in.i16(); view_of(tiles[tile]) >= TileView::voxel)
            if (const auto file = mod.resources().find("KVX", id))
                voxels.emplace(tile, *file);
    return voxels;
}

} // namespace mw::build::blood
