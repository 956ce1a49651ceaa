#include "game/doom/maps.hpp"

#include "base/name.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

struct InnerWad {
    Wad wad;
    std::string path; // Within the archive; empty if it is the archive.
    std::vector<MapLumps> maps = find_maps(wad);

    // A PK3 keeps each map in maps/NAME.wad, whatever the marker inside says.
    bool is_pk3_map() const {
        return maps.size() == 1 && LumpName::exactly(stem_of(path)) &&
               equal_ignoring_case(path, fmt::format("maps/{}", leaf_of(path)));
    }
};

std::vector<InnerWad> wads_inside(const Archive& archive, Findings& findings) {
    if (archive.kind() == ArchiveKind::wad)
        return {{Wad(archive)}};
    std::vector<InnerWad> wads;
    for (const Entry& entry : archive.entries()) {
        if (!has_extension(entry.name, ".wad"))
            continue;
        try {
            wads.push_back({Wad(archive.read(entry)), entry.name});
        } catch (const Error& error) {
            findings.push_back(unreadable(error));
        }
    }
    return wads;
}

// The files of a PK3 or folder as lumps, but for the text that texture lists are built from.
Wad own_files(const Archive& archive) {
    std::vector<NamedFile> files;
    for (const Entry& entry : archive.entries())
        if (!matches_wildcard("texture?.txt", leaf_of(entry.name)))
            files.push_back({entry.name, ArchivedFile{archive, &entry}});
    return Wad(Archive::gather(archive.path(), archive.kind(), std::move(files)));
}

std::vector<Wad> base_wads(const LoadOrder& base, Findings& findings) {
    std::vector<Wad> wads;
    for (const Archive& archive : base.archives()) {
        if (archive.kind() != ArchiveKind::wad)
            wads.push_back(own_files(archive));
        for (const InnerWad& inner : wads_inside(archive, findings))
            wads.push_back(inner.wad);
    }
    return wads;
}

const Target& target_for(std::span<const MapLumps> maps, const Target* requested) {
    const Target& chosen = choose_target(Family::doom, requested);
    const bool all_doom = std::ranges::all_of(
        maps, [](const MapLumps& map) { return map.format == MapFormat::doom; });
    return &chosen == requested || all_doom ? chosen : target_of(Port::zdoom);
}

// Damage to the game's data shows again with each WAD that is played with it.
void append_unseen(Findings& findings, Findings more) {
    for (Finding& finding : more)
        if (std::ranges::none_of(findings, [&](const Finding& seen) {
                return seen.message == finding.message &&
                       seen.origin.describe() == finding.origin.describe();
            }))
            findings.push_back(std::move(finding));
}

void add_maps(std::vector<FoundMap>& found, const InnerWad& inner, std::vector<Wad> stack,
              const Target* requested, Findings& findings) {
    Findings damage;
    const auto mod =
        std::make_shared<const Mod>(std::move(stack), target_for(inner.maps, requested), damage);
    append_unseen(findings, std::move(damage));

    NameMap<const MapLumps*> last_by_name;
    for (const MapLumps& lumps : inner.maps)
        last_by_name[lumps.name()] = &lumps;
    const Origin& wad = inner.wad.origin();
    for (const MapLumps& lumps : inner.maps) {
        if (last_by_name[lumps.name()] != &lumps)
            continue;
        const LumpName name = inner.is_pk3_map() ? stem_of(inner.path) : lumps.name();
        std::string path(name.text());
        if (!inner.path.empty() && !inner.is_pk3_map())
            path = fmt::format("{}/{}", inner.path.substr(0, inner.path.rfind('.')), name);
        const Origin origin{
            wad.file, fmt::format("{}{}{}", wad.entry, wad.entry.empty() ? "" : ":", lumps.name())};
        found.push_back({name, std::move(path), origin, lumps, mod});
    }
}

} // namespace

bool Mod::has_game_data() const {
    const Wad& first = textures.wads().front();
    return std::ranges::any_of(textures.wads(), &Wad::is_iwad) ||
           (first.find("PLAYPAL") != nullptr && first.find("TEXTURE1") != nullptr &&
            first.find("F_START") != nullptr);
}

std::vector<FoundMap> find_maps(const Archive& input, const LoadOrder& base,
                                const Target* requested, Findings& findings) {
    const std::vector<InnerWad> wads = wads_inside(input, findings);
    if (std::ranges::all_of(wads, [](const InnerWad& inner) { return inner.maps.empty(); }))
        return {};

    std::vector<Wad> shared = base_wads(base, findings);
    // Any other folder may hold anything, under names that mean something else to the game.
    if (input.kind() == ArchiveKind::zip || std::ranges::any_of(wads, &InnerWad::is_pk3_map))
        shared.push_back(own_files(input));
    for (const InnerWad& inner : wads)
        if (inner.maps.empty())
            shared.push_back(inner.wad);

    std::vector<FoundMap> found;
    for (const InnerWad& inner : wads) {
        if (inner.maps.empty())
            continue;
        std::vector<Wad> stack = shared;
        stack.push_back(inner.wad);
        add_maps(found, inner, std::move(stack), requested, findings);
    }
    return found;
}

std::vector<FoundMap> find_maps_below(const Archive& input, const LoadOrder& base,
                                      const Target* requested, Findings& findings) {
    const std::vector<Wad> stack = base_wads(base.with(input), findings);
    std::vector<FoundMap> found;
    for (auto wad = stack.rbegin(); wad != stack.rend() && found.empty(); ++wad)
        if (const InnerWad inner{*wad}; !inner.maps.empty())
            add_maps(found, inner, stack, requested, findings);
    return found;
}

} // namespace mw::doom
