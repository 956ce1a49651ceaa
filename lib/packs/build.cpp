#include "packs/build.hpp"

#include "archive/folder.hpp"
#include "packs/check/faults.hpp"
#include "packs/output.hpp"

namespace mw::doom {
namespace {

// What would keep the result from starting.
Findings check_built(const Base& base, const Wad& built, const Target& target) {
    const TextureSet loaded =
        load_soundly(stacked(base.set.wads(), {&built, 1}), as_intended(target));
    std::vector<const Texture*> incomplete;
    for (const Texture& texture : loaded.textures())
        if (built.holds(texture.source) && texture.is_listed() && texture.lacks_patches())
            incomplete.push_back(&texture);
    Findings findings = check_patches(incomplete, target);
    append(findings, check_animations(loaded, target));
    return findings;
}

} // namespace

BuiltPack build_pack(const Archive& folder, const Mod& base, const SourceOptions& options,
                     const Path& output) {
    const Origin origin{folder.path().string()};
    if (folder.kind() != ArchiveKind::folder)
        fail(origin, "not a folder");
    BuiltSource source = build_source(folder, stacked(base.wads(), {}), base.target(), options);
    if (source.pack.empty())
        fail(origin, "it holds no pictures, lists or lumps");
    PackFile file =
        source.pack.finish(output, form_named_by(output), iwad_of(base.wads()), source.is_game);

    Findings findings = skipped_files(folder);
    append(findings, source.findings);
    const Packs below(base.wads(), {}, base.target());
    // Without a game under it, missing patches cannot be told from the game's own.
    if (!base.wads().empty() || source.is_game)
        append(findings, check_built(below.base, file.wad, base.target()));
    append(findings, check_written(file, below.base));
    return {std::move(source), std::move(file), std::move(findings)};
}

} // namespace mw::doom
