#include "add_on.hpp"

#include "load_rules.hpp"

#include "archive/mounting.hpp"
#include "game/buildeng/tile_set.hpp"
#include "target/buildeng/stock_files.hpp"
#include "text/file_search.hpp"

namespace mw::grptool {
namespace {

bool holds_game(const LoadOrder& base, const Archive& own) {
    const std::string first_art = build::art_file_name(0);
    // Total conversions replace the palette and the first ART file too, but never the sine table.
    const bool whole_game = own.find(first_art) != nullptr && own.find("PALETTE.DAT") != nullptr &&
                            own.find("TABLES.DAT") != nullptr;
    return whole_game || base.find(first_art) || base.find("PALETTE.DAT");
}

} // namespace

// The add-on is checked as it is meant, on top. That the target would stack it otherwise is a
// finding of its own.
AddOn::AddOn(Archive own, const LoadOrder& base, const Target& target, Findings& findings)
    : own_(std::move(own)), base_(base), files_(base.with(own_)), target_(target),
      has_game_(holds_game(base, own_)) {
    origins_.insert(own_.path().string());
    for (const Entry& entry : own_.entries())
        origins_.insert(own_.origin(entry).describe());

    const LoadOrder mounted = as_mounted(files_, target, findings);
    for (const Entry& entry : own_.entries()) {
        Findings lost = check_winner({own_, &entry}, mounted, target);
        // A base that is a folder is most often the game's GRP unpacked, which would not win.
        if (!lost.empty() && mounted.find(entry.name)->archive.kind() != ArchiveKind::folder)
            append(findings, std::move(lost));
    }
}

bool AddOn::may_be_in_game(std::string_view name) const {
    return !has_game_ && could_be_stock(target_, script::tidy_path(name));
}

} // namespace mw::grptool
