#include "packs/merge/recolour.hpp"

#include "doom/lump_kind.hpp"
#include "doom/map_lumps.hpp"
#include "doom/picture.hpp"
#include "doom/pk3.hpp"

#include <algorithm>
#include <deque>

namespace mw::doom {
namespace {

Remap nearest_indexes(const Palette& from, const Palette& to) {
    ColourMatcher matcher(to);
    Remap remap;
    for (std::size_t index = 0; index < remap.size(); ++index)
        remap[index] = from[index] == to[index] ? index : matcher.nearest(from[index]);
    return remap;
}

// In place, so that its posts and offsets stay. Nothing if the lump is no such picture.
std::optional<Bytes> remapped(const Lump& lump, const Remap& remap) {
    const PictureHeader header = picture_header(lump);
    if (!header.is_paletted())
        return std::nullopt;
    const Blob old = lump.read();
    Bytes bytes(old.bytes().begin(), old.bytes().end());
    const auto recolour = [&](ByteView pixels) {
        std::ranges::transform(pixels, &bytes[pixels.data() - old.bytes().data()],
                               [&](std::uint8_t index) { return remap[index]; });
    };
    if (header.format == PictureFormat::flat) {
        recolour(old.bytes());
        return bytes;
    }
    try {
        const PackedPicture picture(old);
        std::vector<Post> posts;
        for (int x = 0; x < picture.width(); ++x) {
            picture.read_column(x, posts);
            for (const Post& post : posts) // With its pads, which vanilla can show.
                recolour({post.pixels.data() - 1, post.pixels.size() + 2});
        }
        return bytes;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

Wad recoloured(const Wad& pack, const Palette& from, const Palette& to, const Iwad& iwad) {
    const Remap remap = nearest_indexes(from, to);
    if (pack.is_pk3()) {
        std::vector<NamedFile> files;
        for (const Lump& lump : pack.lumps()) {
            NamedFile& file =
                files.emplace_back(NamedFile{lump.file->entry().stored_path, lump.file->source()});
            if (auto bytes = lump.section != Section::global ? remapped(lump, remap) : std::nullopt)
                file.contents = Blob(lump.origin(), std::move(*bytes));
        }
        return Wad(Archive::gather(pack.origin().file, ArchiveKind::zip, std::move(files)),
                   iwad.filters());
    }
    std::unordered_set<const Lump*> in_maps;
    for (const MapLumps& map : find_maps(pack))
        for (const Lump& lump : map.lumps)
            in_maps.insert(&lump);
    std::deque<Bytes> pictures;
    std::vector<LumpView> lumps;
    for (const Lump& lump : pack.lumps()) {
        auto bytes =
            in_maps.contains(&lump) || is_table_lump(lump) ? std::nullopt : remapped(lump, remap);
        lumps.push_back({std::string(lump.name.text()),
                         bytes ? pictures.emplace_back(std::move(*bytes)) : lump.bytes()});
    }
    return Wad(Blob(pack.origin(), write_pwad(lumps)));
}

} // namespace mw::doom
