#pragma once

#include "base/files.hpp"
#include "shots/renderer.hpp"

// The PNG files that commands write, told from other pictures by their contents.
namespace mw::shots {

enum class PictureKind { other, shot, difference, plan };

struct PictureFile {
    PictureKind kind = PictureKind::other;
    FrameSize size{}; // Zero unless it is a PNG.
};

// Looking does not make the file an input of the run.
PictureFile look_at(const Path& path);

// Unless `force` is set, it replaces only a picture of the same kind.
void write_picture(const Path& path, PictureKind kind, ByteView png, bool force);
// Likewise, for a shot that has a new place.
void move_shot(const Path& from, const Path& to, bool force);

} // namespace mw::shots
