#include "game/stub.hpp"

#include "archive/rff.hpp"
#include "archive/stub_file.hpp"
#include "base/name.hpp"
#include "buildeng/art.hpp"
#include "doom/lumps.hpp"
#include "doom/map_textures.hpp"
#include "doom/picture.hpp"
#include "game/wolf/data_files.hpp"
#include "wolf/vswap.hpp"

#include <algorithm>

namespace mw {
namespace {

// What a mod builds on, and so what a check reads.
constexpr std::string_view kept_lumps[] = {
    "TEXTURE?", "PNAMES",   "ANIMATED", "SWITCHES", "PLAYPAL", "COLORMAP", "DEHACKED",
    "*MAPINFO", "ANIMDEFS", "SNDINFO",  "DECORATE", "ZSCRIPT", "COMPLVL",  "GAMECONF"};
constexpr std::string_view kept_files[] = {"*.con", "*.def", "*.ini",     "*.dat",       "*.pal",
                                           "*.plu", "*.sfx", "*.grpinfo", "SWVOXFIL.TXT"};
// Enough to tell a sound's format and rate, or a PNG's size.
constexpr std::size_t kept_header_bytes = 64;

// An entry's contents, with parts struck out. What takes their place depends on the checksum, so
// that two pictures which differed still do.
class Redaction {
public:
    explicit Redaction(const Blob& contents)
        : original_(contents.bytes()), crc_(crc32(original_)),
          bytes_(original_.begin(), original_.end()) {}

    // `part` lies within the contents.
    void strike(ByteView part, std::size_t margin = 0) {
        const auto start = static_cast<std::size_t>(part.data() - original_.data()) - margin;
        const std::size_t end = std::min(start + part.size() + 2 * margin, bytes_.size());
        for (std::size_t i = start; i < end; ++i)
            bytes_[i] = crc_ >> ((i - start) % 4 * 8) & 0x7F; // Never the index of a hole.
    }
    void strike_all_after(std::size_t kept) {
        strike(original_.subspan(std::min(kept, original_.size())));
    }

    void replace(std::size_t offset, ByteView part) {
        std::ranges::copy(part, bytes_.begin() + std::ptrdiff_t(offset));
    }

    StubEntry finish(const std::string& name) { return {name, crc_, std::move(bytes_)}; }

private:
    ByteView original_;
    std::uint32_t crc_;
    Bytes bytes_;
};

void strike_posts(Redaction& redaction, const Blob& lump) {
    const doom::PackedPicture picture(lump);
    std::vector<doom::Post> posts;
    for (int x = 0; x < picture.width(); ++x) {
        picture.read_column(x, posts);
        for (const doom::Post& post : posts)
            redaction.strike(post.pixels, 1); // The pad byte at each end often repeats a pixel.
    }
}

void strike_tiles(Redaction& redaction, const Blob& file) {
    for (const build::Tile& tile : build::read_art(file).tiles)
        if (!tile.empty())
            redaction.strike(tile.pixels);
}

void strike_pages(Redaction& redaction, const Blob& file) {
    const wolf::Vswap vswap(file);
    for (int number = 0; number < vswap.page_count(); ++number) {
        const ByteView page = vswap.page(number);
        if (page.empty())
            continue;
        if (number < vswap.first_sprite() || number >= vswap.first_sound()) {
            redaction.strike(page);
            continue;
        }
        for (const auto& column : wolf::read_sprite(Blob(file.origin(), page, nullptr)))
            for (const wolf::SpriteRun& run : column)
                redaction.strike(run.pixels);
    }
}

// `lump` is null unless the archive is a WAD.
StubEntry stand_in_for(const Entry& entry, const Blob& contents, const doom::Lump* lump) {
    Redaction redaction(contents);
    const auto fits = [&](std::string_view pattern) {
        return matches_wildcard(pattern, entry.name);
    };
    try {
        if (const auto names = lump != nullptr ? with_names_alone(*lump) : std::nullopt)
            redaction.replace(0, *names);
        else if (lump != nullptr && lump->section == doom::Section::flats)
            redaction.strike_all_after(0);
        else if (lump != nullptr && std::ranges::none_of(kept_lumps, fits))
            strike_posts(redaction, contents);
        else if (lump == nullptr && fits("*.art"))
            strike_tiles(redaction, contents);
        else if (lump == nullptr && wolf::is_vswap(entry.name))
            strike_pages(redaction, contents);
        else if (lump == nullptr && std::ranges::none_of(kept_files, fits))
            redaction.strike_all_after(kept_header_bytes);
    } catch (const Error&) { // It is no picture.
        redaction.strike_all_after(kept_header_bytes);
    }
    return redaction.finish(entry.name);
}

// Blood is installed as a folder with RFF files in it. Each keeps its directory.
StubEntry stand_in_for_rff(const Entry& entry, const Blob& file) {
    Redaction redaction(file);
    const Archive rff = Archive::of_rff(file);
    const std::vector<Entry> stored = read_rff_directory(file);
    for (std::size_t index = 0; index < stored.size(); ++index) {
        const Bytes member =
            stand_in_for(stored[index], rff.read(rff.entries()[index]), nullptr).stand_in;
        // Scrambling is its own inverse.
        redaction.replace(stored[index].offset,
                          stored[index].scrambled ? unscramble_rff_file(member) : member);
    }
    return redaction.finish(entry.name);
}

// Ion Fury's GRP is a ZIP, which the game reads as it would a folder.
bool is_tree_of_a_game(const Archive& game) {
    return (game.kind() == ArchiveKind::folder || game.kind() == ArchiveKind::zip) &&
           (game.find("TILES000.ART") != nullptr ||
            std::ranges::any_of(game.entries(), wolf::is_vswap, &Entry::name));
}

} // namespace

Bytes make_stub(const Archive& game) {
    const Origin origin{game.path().string()};
    if (is_stub(game)) {
        const Blob stub = read_file(game.path());
        return {stub.bytes().begin(), stub.bytes().end()};
    }
    const bool is_folder = is_tree_of_a_game(game);
    if (!is_folder && (game.kind() == ArchiveKind::folder || !can_be_stubbed(game.kind())))
        fail(origin,
             "a stub is made of a WAD, GRP, SSI or RFF, or of a game's folder or ZIP with its "
             "TILES000.ART or VSWAP, and this {} is none of them",
             name_of(game.kind()));
    std::size_t total = 0;
    for (const Entry& entry : game.entries())
        check_stub_size(total += entry.size, origin);

    const std::optional<doom::Wad> wad =
        game.kind() == ArchiveKind::wad ? std::optional(doom::Wad(game)) : std::nullopt;
    std::vector<StubEntry> entries;
    entries.reserve(game.entries().size());
    for (const Entry& entry : game.entries())
        entries.push_back(is_folder && has_extension(entry.name, ".rff")
                              ? stand_in_for_rff(entry, game.read(entry))
                              : stand_in_for(entry, game.read(entry),
                                             wad ? &wad->lumps()[entries.size()] : nullptr));
    const Blob start = is_folder ? Blob(origin, Bytes(4)) : whole_contents(game);
    return write_stub(is_folder ? ArchiveKind::folder : game.kind(), start.bytes(), entries);
}

} // namespace mw
