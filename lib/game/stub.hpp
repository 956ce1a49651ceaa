#pragma once

#include "archive/archive.hpp"

namespace mw {

// A game's archive as a stub (see archive/stub_file.hpp). Its lists, palettes and scripts stay, as
// do the shapes of its pictures and the headers of all else. Throws if it is a folder or ZIP
// other than a Build game's or Wolfenstein's.
Bytes make_stub(const Archive& game);

} // namespace mw
