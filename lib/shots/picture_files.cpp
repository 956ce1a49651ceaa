#include "shots/picture_files.hpp"

#include "base/input_log.hpp"
#include "base/outputs.hpp"
#include "image/compare.hpp"
#include "image/png_header.hpp"

namespace mw::shots {
namespace {

constexpr std::string_view picture_kind_names[] = {"picture", "shot", "difference", "plan"};

PictureKind kind_with(const std::optional<Palette>& frame_palette) {
    if (!frame_palette)
        return PictureKind::other;
    if (*frame_palette == difference_palette())
        return PictureKind::difference;
    for (int pen = 0; pen < oldest_pens; ++pen)
        if ((*frame_palette)[pen] != plan_palette()[pen])
            return PictureKind::shot;
    return PictureKind::plan;
}

void check_picture_output(const Path& path, PictureKind kind, bool force) {
    check_output(path, force, [kind](const Path& old) {
        return look_at(old).kind == kind
                   ? std::string()
                   : fmt::format("it is not a {} as render-verify writes them",
                                 picture_kind_names[static_cast<int>(kind)]);
    });
}

} // namespace

PictureFile look_at(const Path& path) {
    if (std::error_code ignored; !is_regular_file(path, ignored))
        return {};
    const InputLog::Pause only_looking;
    try {
        const PngHeader header = read_png_header(read_file(path));
        return {kind_with(header.frame_palette), {header.width, header.height}};
    } catch (const Error&) {
        return {};
    }
}

void write_picture(const Path& path, PictureKind kind, ByteView png, bool force) {
    check_picture_output(path, kind, force);
    write_file(path, png);
}

void move_shot(const Path& from, const Path& to, bool force) {
    check_picture_output(to, PictureKind::shot, force);
    create_folders(to.parent_path());
    rename(from, to);
}

} // namespace mw::shots
