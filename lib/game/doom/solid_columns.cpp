#include "game/doom/solid_columns.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

// Copies as much of `from` as fits column x, and marks its first `sound` rows as such.
void fill_column(Picture& picture, int x, ByteView from, int sound) {
    const std::size_t start = std::size_t(x) * picture.height;
    std::copy_n(from.begin(), std::min<std::size_t>(from.size(), picture.height),
                &picture.pixels[start]);
    std::fill_n(&picture.opaque[start], std::min(sound, picture.height), 1);
}

// A column with one patch is read in that patch's lump, from the pixels of its first post.
void read_lone_columns(Picture& picture, const Lump& lump, int left, std::span<const int> cover) {
    constexpr std::size_t post_header_bytes = 3;
    const PackedPicture patch(lump.bytes());
    for (int x = std::max(left, 0); x < std::min(left + patch.width(), picture.width); ++x) {
        const std::size_t position = patch.column_position(x - left);
        if (cover[x] != 1 || position + post_header_bytes > lump.size())
            continue;
        const ByteView post = lump.bytes().subspan(position);
        fill_column(picture, x, post.subspan(post_header_bytes), post[0] == 0 ? post[1] : 0);
    }
}

} // namespace

Picture solid_columns(const Texture& texture, const Picture& composed, int rows) {
    if (texture.lacks_patches())
        return {};
    Picture picture(composed.width, rows);
    const std::vector<int> cover = patches_per_column(texture);
    // Columns with several patches are composed end to end, so each runs on into the next.
    for (int x = 0; x < picture.width; ++x) {
        if (cover[x] < 2)
            continue;
        const std::size_t start = std::size_t(x) * composed.height;
        fill_column(picture, x, ByteView(composed.pixels).subspan(start), 0);
        std::copy_n(&composed.opaque[start], std::min(rows, composed.height),
                    &picture.opaque[std::size_t(x) * rows]);
    }
    for (std::size_t i = 0; i < texture.pictures.size(); ++i) {
        try {
            read_lone_columns(picture, *texture.pictures[i], texture.def.patches[i].x, cover);
        } catch (const Error&) {
            // A damaged patch leaves its columns black, and stray.
        }
    }
    return picture;
}

} // namespace mw::doom
