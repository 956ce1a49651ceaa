#include "packs/listing.hpp"

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "image/sheet.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

// What each name takes part in.
PerSurface<NameMap<std::string>> roles_in(const TextureTables& tables) {
    PerSurface<NameMap<std::string>> roles;
    for (const Switch& pair : tables.switches) {
        roles.walls.emplace(pair.off, fmt::format("switches to {}", pair.on));
        roles.walls.emplace(pair.on, fmt::format("switches to {}", pair.off));
    }
    for (const AnimationFrames& spelled : tables.animations) {
        for (std::size_t i = 0; i < spelled.frames.size(); ++i) {
            std::string& role = roles[spelled.animation.surface][spelled.frames[i]];
            if (spelled.is_ordered || role.empty())
                role += fmt::format("{}frame {} of {}", role.empty() ? "" : ", ", i + 1,
                                    spelled.frames.size());
        }
    }
    return roles;
}

// Shrunk at once to about its cell, so that thousands of large pictures are never held together.
SheetItem sheet_item(const Texture& texture, const Painter& painter, int cell) {
    const Picture picture = painter.compose(texture);
    SheetItem item{std::string(texture.def.name.text())};
    if (picture.empty())
        return item;
    MatchedImage rows = rows_of(picture);
    IndexedImage mask(picture.width, picture.height);
    mask.pixels = std::move(rows.opaque);
    const PictureHeader size = painter.size_in_map_units(texture);
    const int side = std::max({size.width, size.height, cell});
    const int width = std::max(1, size.width * cell / side);
    const int height = std::max(1, size.height * cell / side);
    item.image = scaled(rows.image, width, height);
    item.opaque = scaled(mask, width, height).pixels;
    return item;
}

} // namespace

PackListing::PackListing(const Mod& mod) : all_(mod.base(), mod.own(), mod.target()) {
    for (const Surface surface : both_surfaces) {
        for (const Pack& pack : all_.packs) {
            auto roles = roles_in(pack.tables);
            const auto add = [&](std::span<const TableEntry> table) {
                for (const TableEntry& entry : table)
                    if (const bool is_stock =
                            all_.base.set.in_table(surface, entry.name()) != nullptr;
                        !is_stock || surface == Surface::flat || entry.change == Change::deliberate)
                        entries_.push_back(
                            {surface, &entry.texture, is_stock, roles[surface][entry.name()]});
            };
            add(surface == Surface::wall ? pack.tables.walls : pack.tables.flats);
            if (surface == Surface::wall)
                add(pack.tables.zdoom_walls);
        }
    }
}

std::string PackListing::tally() const {
    const std::size_t flats = std::ranges::count(entries_, Surface::flat, &ListedTexture::surface);
    return fmt::format("{} and {}", counted(entries_.size() - flats, "texture"),
                       counted(flats, "flat"));
}

IndexedImage PackListing::sheet(const Palette& palette, int jobs) const {
    // Past this many pictures the cells are halved, to keep the sheet within what viewers open.
    constexpr std::size_t most_at_full_size = 2500;
    const Painter painter{all_.base.set.rules(), palette};
    const int cell = entries_.size() > most_at_full_size ? 64 : 128;
    const std::vector<SheetItem> items =
        parallel_map(entries_, jobs, [&](const ListedTexture& entry) {
            return sheet_item(*entry.texture, painter, cell);
        });
    return draw_sheet(items, palette, {cell, cell});
}

} // namespace mw::doom
