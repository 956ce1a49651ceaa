#include "game/buildeng/nested_add_ons.hpp"

#include "base/name.hpp"

#include <algorithm>

namespace mw::build {
namespace {

// The game looks for these only at the top, so where they lie is the top of an add-on.
constexpr std::string_view top_of_add_on[] = {
    "TILES???.ART", "PALETTE.DAT", "LOOKUP.DAT", "GAME.CON",  "EDUKE.CON",
    "USER.CON",     "duke3d.def",  "sw.def",     "blood.def", "addon.json"};

std::string_view parent_of(std::string_view name) {
    return name.substr(0, name.size() - leaf_of(name).size());
}

std::unique_ptr<const Mod> open_subfolder(const Mod& whole, std::string_view folder) {
    std::vector<NamedFile> inside;
    for (const Entry& entry : whole.own().entries())
        if (entry.name.starts_with(folder))
            inside.push_back({entry.name.substr(folder.size()), ArchivedFile{whole.own(), &entry}});
    Mod::Files files{.own =
                         Archive::gather(whole.own().path(), whole.own().kind(), std::move(inside)),
                     .base = whole.base()};
    files.inner.assign(whole.inner_archives().begin(), whole.inner_archives().end());
    files.inner.push_back(whole.own());
    files.manifests = read_addon_json(files.own, files.findings);
    return std::make_unique<const Mod>(std::move(files), whole.target(), whole.options());
}

} // namespace

NestedAddOns::NestedAddOns(std::shared_ptr<const Mod> whole) : whole_(std::move(whole)) {
    if (whole_->own().kind() == ArchiveKind::loose_file)
        return;
    for (const Entry& entry : whole_->own().entries())
        if (!parent_of(entry.name).empty() &&
            std::ranges::any_of(top_of_add_on, [&](std::string_view pattern) {
                return matches_wildcard(pattern, leaf_of(entry.name));
            }))
            folders_.try_emplace(std::string(parent_of(entry.name)));
}

std::string_view NestedAddOns::folder_of(std::string_view name) const {
    std::string_view folder = parent_of(name);
    while (!folder.empty() && !folders_.contains(folder))
        folder = parent_of(folder.substr(0, folder.size() - 1));
    return folder;
}

const Mod& NestedAddOns::mod_in(std::string_view folder) const {
    const auto found = folders_.find(folder);
    return found == folders_.end()
               ? *whole_
               : *found->second.get([&] { return open_subfolder(*whole_, folder); });
}

} // namespace mw::build
