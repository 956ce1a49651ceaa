#include "archive/selection.hpp"
#include "base/name.hpp"
#include "buildeng/map_file.hpp"
#include "game/buildeng/nested_add_ons.hpp"
#include "script/rules.hpp"
#include "shots/buildeng/cameras.hpp"
#include "shots/buildeng/renderer.hpp"
#include "shots/load/families.hpp"
#include "shots/view_findings.hpp"

#include <algorithm>

namespace mw::shots {
namespace {

// A mistake in a script can change the picture, but it is for a check to fail the build.
Findings faults_that_may_show(const build::Mod& mod) {
    Findings findings = mod.damage();
    append(findings, mod.assets().colour_findings());
    const auto warn_of = [&](const Findings& part, Severity least) {
        for (Finding finding : part)
            if (finding.severity >= least && finding.rule != &unreadable_file) {
                finding.severity = Severity::warning;
                findings.push_back(std::move(finding));
            }
    };
    warn_of(mod.definitions().sources.findings(), Severity::warning);
    warn_of(mod.assets().tile_findings(), Severity::warning);
    for (const build::GameScript& root : mod.con().roots) // Even the stock scripts have warnings.
        warn_of(root.sources.findings(), Severity::error);
    // A root that is missing, or that only a launcher would load, puts the whole picture in doubt.
    for (const Findings* roots : {&mod.con().findings, &mod.definitions().findings})
        std::ranges::copy_if(*roots, back_inserter(findings), [](const Finding& finding) {
            return finding.rule != &unreadable_file && !finding.lists_faults;
        });
    append(findings, mod.assets().unreadable_voxels());
    for (const auto& [tile, picture] : mod.assets().undrawn_tiles())
        findings.push_back(
            {&not_drawn,
             picture,
             fmt::format(
                 "shots do not show it as tile {}, since it is no PNG, JPEG, GIF, BMP, PCX or TGA",
                 tile),
             {object("tile", tile)}});
    return findings;
}

// A map's format can select its port, and its folder its add-on, so one input may need the
// renderers of several.
class RenderersByPort {
public:
    BuildRenderers& of(const build::Mod& mod, std::string_view folder = {}) {
        const build::Assets& assets = mod.assets();
        const Key key{folder, mod.target().port};
        const std::lock_guard lock(mutex_);
        mods_[key] = &mod;
        return renderers_.try_emplace(key, assets).first->second;
    }

    Findings findings(const Origin& input) const {
        Findings all;
        for (const auto& [key, renderers] : renderers_) {
            append(all, faults_that_may_show(*mods_.at(key)));
            if (auto finding = renderers.stand_ins(input))
                all.push_back(std::move(*finding));
        }
        drop_repeats(all);
        return all;
    }

private:
    using Key = std::pair<std::string, Port>;

    std::mutex mutex_;
    std::map<Key, const build::Mod*> mods_;
    std::map<Key, BuildRenderers> renderers_;
};

const build::Mod& for_first_readable_map(const build::Mod& mod) {
    for (const ArchivedFile& file : mod.maps())
        try {
            return mod.for_map(build::read_map(file.read()));
        } catch (const Error&) {
            continue; // The batch reports it.
        }
    return mod;
}

} // namespace

MapList find_build_maps(const Mods& mods, const ModOptions& /*options*/, const Origin& input,
                        bool with_sprites) {
    if (mods.build.empty() || mods.build.front()->maps().empty())
        return {};
    const std::shared_ptr<const build::Mod> mod = mods.build.front(); // One input gives no more.
    const auto add_ons = std::make_shared<const build::NestedAddOns>(mod);
    const auto ports = std::make_shared<RenderersByPort>();
    // Loaded now, so that a bad option stops the run and is not blamed on each map.
    const build::Mod& first = for_first_readable_map(*mod);
    ports->of(first);
    MapList list{.target = &first.target(),
                 .camera_columns = build_camera_columns,
                 .default_size = build_frame_size,
                 .shared_findings = [add_ons, ports, input] { return ports->findings(input); }};
    const bool is_alone = mod->own().kind() == ArchiveKind::loose_file;
    for (const ArchivedFile& file : mod->maps()) {
        if (!wins(mod->own(), *file.entry))
            continue;
        list.maps.push_back(
            {std::string(is_alone ? stem_of(file.name()) : without_extension(file.name())),
             file.origin(), [=](Findings& findings) {
                 build::Map map = build::read_map(file.read());
                 const std::string_view name = file.name();
                 const std::string_view folder = add_ons->folder_of(name);
                 const build::Mod& played = add_ons->mod_in(folder).for_map(map);
                 return ports->of(played, folder)
                     .renderer_of(
                         {std::move(map), played.assets(), name.substr(folder.size()), findings},
                         file.origin(), with_sprites);
             }});
    }
    shorten_names(list.maps, 1);
    return list;
}

} // namespace mw::shots
