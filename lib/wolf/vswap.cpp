#include "wolf/vswap.hpp"

#include "base/byte_writer.hpp"

#include <algorithm>

namespace mw::wolf {
namespace {

constexpr std::size_t vswap_header_bytes = 6;
constexpr std::size_t directory_row_bytes = 6;

} // namespace

Vswap::Vswap(Blob file) : file_(std::move(file)) {
    ByteReader in(file_);
    const int count = in.u16();
    first_sprite_ = in.u16();
    first_sound_ = in.u16();
    if (first_sprite_ == 0 || first_sprite_ > first_sound_ || first_sound_ > count)
        in.fail("not a VSWAP: it claims {} pages, with sprites from {} and sounds from {}", count,
                first_sprite_, first_sound_);
    pages_.resize(in.checked_count(count, directory_row_bytes, "pages"));
    for (Extent& extent : pages_)
        extent.offset = in.u32();
    for (Extent& extent : pages_) {
        extent.length = in.u16();
        if (extent.offset != 0 && std::uint64_t{extent.offset} + extent.length > in.size())
            in.fail("page {} ends past the end of the file", &extent - pages_.data());
    }
}

ByteView Vswap::page(int number) const {
    if (number < 0 || number >= page_count() || pages_[number].offset == 0)
        return {};
    return file_.bytes().subspan(pages_[number].offset, pages_[number].length);
}

int Vswap::sprite_page(int sprite) const {
    // Version 1.0 has one picture fewer ahead of the objects, and is told by its sprite count.
    constexpr int sprites_in_first_version = 388;
    const int shift = first_sound_ - first_sprite_ == sprites_in_first_version ? 1 : 0;
    const int number = first_sprite_ + sprite - shift;
    return number < first_sound_ ? number : -1;
}

Bytes Vswap::with_walls(std::span<const ByteView> walls) const {
    bool same = std::ssize(walls) == first_sprite_;
    for (int number = 0; same && number < first_sprite_; ++number)
        same = text_of(walls[number]) == text_of(page(number));
    if (same)
        return {file_.bytes().begin(), file_.bytes().end()};

    const auto kept = std::span(pages_).subspan(first_sprite_);
    const std::size_t count = walls.size() + kept.size();
    if (count > UINT16_MAX)
        fail(file_.origin(), "a VSWAP holds at most {} pages", UINT16_MAX);
    std::size_t tail = file_.bytes().size();
    for (const Extent extent : kept)
        if (extent.offset != 0)
            tail = std::min<std::size_t>(tail, extent.offset);

    std::vector<Extent> directory;
    std::uint32_t next = vswap_header_bytes + count * directory_row_bytes;
    for (const ByteView wall : walls) {
        directory.push_back({wall.empty() ? 0 : next, static_cast<std::uint16_t>(wall.size())});
        next += wall.size();
    }
    for (const Extent extent : kept)
        directory.push_back(
            {extent.offset == 0 ? 0 : static_cast<std::uint32_t>(extent.offset - tail + next),
             extent.length});

    ByteWriter out;
    out.u16(count);
    out.u16(walls.size());
    out.u16(walls.size() + first_sound_ - first_sprite_);
    for (const Extent extent : directory)
        out.u32(extent.offset);
    for (const Extent extent : directory)
        out.u16(extent.length);
    for (const ByteView wall : walls)
        out.append(wall);
    out.append(file_.bytes().subspan(tail));
    return out.finish();
}

Sprite read_sprite(ByteReader page) {
    const int first = page.u16();
    const int last = page.u16();
    if (first > last || last >= art_side)
        page.fail("a sprite's columns run from {} to {}", first, last);
    Sprite sprite;
    for (int x = first; x <= last; ++x) {
        ByteReader runs = page.at(page.u16());
        while (const int bottom = runs.u16() / 2) {
            const int base = runs.i16();
            const int top = runs.u16() / 2;
            if (top > bottom || bottom > art_side || std::ssize(sprite[x]) == art_side)
                runs.fail("column {} of a sprite does not fit in {} rows", x, art_side);
            sprite[x].push_back({top, page.at(base + top).take(bottom - top)});
        }
    }
    return sprite;
}

} // namespace mw::wolf
