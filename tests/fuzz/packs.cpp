// The target for Doom's texture packs.

#include "packs/check/check.hpp"
#include "packs/diff.hpp"
#include "packs/export.hpp"
#include "packs/merge/merge.hpp"
#include "packs/prune/prune.hpp"
#include "targets.hpp"

namespace mw::fuzz {
namespace {

void use_pack(const doom::Wad& pack, const Target& target) {
    const doom::Mod mod({.own = {pack}}, target);
    attempt([&] { check_packs(mod); });
    attempt([&] { export_pack(mod, {}, 1); });
    for (const char* output : {"out.wad", "out.pk3"})
        attempt([&] { prune_pack(mod, {output}); });
}

} // namespace

// The PK3 that the WAD converts to takes the same input through the code for paths.
void doom_pack(const Blob& wad) {
    const Target& target = pick_target(Family::doom, wad);
    const doom::Wad pack(wad);
    use_pack(pack, target);
    const doom::Merge merge =
        doom::merge_packs({}, {&pack, 1}, target, {"out.pk3", doom::PackForm::pk3});
    if (!merge.file)
        return;
    use_pack(merge.file->wad, target);
    diff_packs(doom::load_soundly({pack}, doom::as_intended(target)),
               doom::load_soundly({merge.file->wad}, doom::as_intended(target)));
    doom::merge_packs({}, std::array{pack, merge.file->wad}, target,
                      {"out.wad", doom::PackForm::wad, doom::OnClash::rename});
}

} // namespace mw::fuzz
