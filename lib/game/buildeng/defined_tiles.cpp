#include "game/buildeng/definitions.hpp"

#include "base/name.hpp"
#include "image/colour_match.hpp"
#include "image/image_file.hpp"

#include <algorithm>
#include <utility>

namespace mw::build {
namespace {

using script::def::TileEdit;

constexpr int slowest_animation = 15;
constexpr int max_blank_side = 8192;
// A short file could otherwise copy large tiles, or sweep all tiles, without end.
constexpr std::size_t max_work = std::size_t{1} << 30;
constexpr std::size_t work_per_tile = 64;

class TileEditor {
public:
    TileEditor(TileSet& tiles, const ColourTables& colours)
        : tiles_(tiles), colours_(colours), matcher_(colours.matcher()) {}

    std::map<int, Origin> undrawn;

    bool is_overworked() const { return work_ > max_work; }

    void apply(const TileEdit& edit) {
        work_ += work_per_tile * std::abs(edit.tiles.last - edit.tiles.first);
        if (edit.file && !edit.file->file)
            return;
        switch (edit.kind) {
        case TileEdit::Kind::picture:
            return lay_picture(edit);
        case TileEdit::Kind::art_file:
            return lay_art_file(edit);
        case TileEdit::Kind::copy:
            return set(edit.tiles.first, copy_of(edit), edit);
        case TileEdit::Kind::blank:
            return lay_blank(edit);
        case TileEdit::Kind::animate:
            return animate(edit);
        }
    }

private:
    void set(int number, Tile tile, const TileEdit& edit) {
        tile.attributes.xoffset = edit.xoffset.value_or(tile.attributes.xoffset);
        tile.attributes.yoffset = edit.yoffset.value_or(tile.attributes.yoffset);
        tiles_.set(number, tile);
    }

    ByteView keep(const Blob& blob) {
        work_ += blob.bytes().size();
        tiles_.keep(blob);
        return blob.bytes();
    }

    void lay_picture(const TileEdit& edit) {
        for (int number = edit.tiles.first; number <= edit.tiles.last; ++number)
            if (tile_matches(tiles_[number], edit.tiles.condition))
                set(number, edit.file ? read_picture(edit, number) : tiles_[number], edit);
    }

    Tile read_picture(const TileEdit& edit, int number) {
        Tile tile = tiles_[number];
        const Blob file = edit.file->file->read();
        const std::optional<ImageHeader> header = read_image_header(file.bytes());
        if (header && header->is_readable) {
            const PngImage png = read_image(file);
            tile.attributes.xoffset = tile.attributes.yoffset = 0;
            return {png.width, png.height, tile.attributes,
                    keep({file.origin(), tile_pixels_of(png, matcher_, edit.alphacut)})};
        }
        const bool is_art = file.text().starts_with('\1') || file.text().starts_with("BUILDART");
        const std::string& name = file.origin().name();
        if (!is_art && (header || (!has_extension(name, ".png") && !has_extension(name, ".art")))) {
            undrawn[number] = file.origin();
            return tile;
        }
        const ArtFile art = is_art ? read_art(file) : ArtFile{};
        if (art.tiles.size() != 1)
            fail(file.origin(),
                 "only a picture, or an ART file of one tile, can be drawn as a tile");
        keep(file);
        return art.tiles[0];
    }

    void lay_art_file(const TileEdit& edit) {
        if (!edit.file)
            return;
        const Blob file = edit.file->file->read();
        const ArtFile art = read_art(file);
        keep(file);
        int number = edit.tiles.first >= 0 ? edit.tiles.first : art.first_tile;
        for (const Tile& tile : art.tiles)
            if (number < script::definable_tiles(target_of(Port::eduke32)))
                tiles_.set(number++, tile);
    }

    Tile copy_of(const TileEdit& edit) {
        Tile tile = tiles_[edit.source];
        const TileAttributes offsets =
            std::exchange(tile.attributes, tiles_[edit.tiles.first].attributes);
        tile.attributes.xoffset = offsets.xoffset;
        tile.attributes.yoffset = offsets.yoffset;
        if (!colours_.pals.contains(edit.pal))
            return tile;
        if (!first_rows_.contains(edit.pal))
            first_rows_[edit.pal] = colours_.shades_of(edit.pal).front();
        Remap remap = first_rows_[edit.pal];
        remap[hole_index] = hole_index;
        Bytes pixels(tile.pixels.size());
        std::ranges::transform(tile.pixels, pixels.begin(),
                               [&](std::uint8_t index) { return remap[index]; });
        tile.pixels = keep({{}, std::move(pixels)});
        return tile;
    }

    void lay_blank(const TileEdit& edit) {
        if (std::min(edit.width, edit.height) < 0 ||
            std::max(edit.width, edit.height) > max_blank_side)
            return;
        const std::size_t area = std::size_t(edit.width) * edit.height;
        if (area > zeros_.size()) // All blank tiles share their pixels.
            zeros_ = keep({{}, Bytes(std::max(area, 2 * zeros_.size()))});
        for (int number = edit.tiles.first; number <= edit.tiles.last; ++number)
            tiles_.set(number,
                       area == 0 ? Tile{} : Tile{edit.width, edit.height, {}, zeros_.first(area)});
    }

    void animate(const TileEdit& edit) {
        Tile tile = tiles_[edit.tiles.first];
        if (edit.mode < 0 || edit.mode > static_cast<int>(AnimationMode::backward))
            return;
        tile.attributes.mode = static_cast<AnimationMode>(edit.mode);
        tile.attributes.frames = std::abs(edit.tiles.last - edit.tiles.first);
        tile.attributes.speed = std::clamp(edit.speed, 0, slowest_animation);
        tiles_.set(edit.tiles.first, tile);
    }

    TileSet& tiles_;
    const ColourTables& colours_;
    ColourMatcher matcher_;
    std::map<int, Remap> first_rows_; // Of the pals that copytile has used.
    ByteView zeros_;
    std::size_t work_ = 0; // In bytes.
};

} // namespace

Bytes tile_pixels_of(const PngImage& png, ColourMatcher& matcher, int alphacut) {
    IndexedImage image(png.width, png.height);
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        const Rgba colour = png.colour_at(i);
        image.pixels[i] = colour.alpha < alphacut ? hole_index : matcher.nearest(colour.rgb);
    }
    return to_columns(image);
}

std::map<int, Origin> lay_defined_tiles(TileSet& tiles, const Definitions& definitions,
                                        const ColourTables& colours, Findings& findings) {
    if (definitions.tile_edits.empty())
        return {};
    TileEditor editor(tiles, colours);
    for (const TileEdit& edit : definitions.tile_edits) {
        if (editor.is_overworked()) {
            findings.push_back(definitions.sources.finding(
                script::script_too_large, edit.tiles.place,
                fmt::format("stopped here, after making {} MB of tiles", max_work >> 20)));
            break;
        }
        try {
            editor.apply(edit);
        } catch (const Error& error) {
            findings.push_back(unreadable(error));
        }
    }
    return std::move(editor.undrawn);
}

} // namespace mw::build
