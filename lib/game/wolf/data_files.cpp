#include "game/wolf/data_files.hpp"

#include "archive/stub_file.hpp"
#include "base/name.hpp"

#include <algorithm>
#include <set>

namespace mw::wolf {
namespace {

// Wolf3D's demo, episodes and Japanese editions; Spear's demo, game and mission packs.
constexpr std::string_view wolf_extensions[] = {".WL1", ".WL3", ".WL6", ".WJ1", ".WJ6"};
constexpr std::string_view spear_extensions[] = {".SDM", ".SOD", ".SD1", ".SD2", ".SD3"};
constexpr std::string_view data_stems[] = {"GAMEMAPS", "MAPTEMP", "MAPHEAD", "VSWAP"};

std::string extension_of(std::string_view path) {
    return to_upper(leaf_of(path).substr(stem_of(path).size()));
}

bool is_among(std::span<const std::string_view> names, std::string_view name) {
    return std::ranges::count(names, name) > 0;
}

// Mods choose extensions of their own, but editors' backups and listings are not data.
bool is_data_file(std::string_view path) {
    constexpr std::string_view others[] = {"", ".BAK", ".OLD", ".TMP", ".TXT", ".ZIP", ".PNG"};
    return is_among(data_stems, to_upper(stem_of(path))) && !is_among(others, extension_of(path));
}

LoadOrder with_neighbours(LoadOrder files, const Archive& loose) {
    std::error_code ignored;
    const Path folder = loose.path().parent_path();
    for (const auto& item : std::filesystem::directory_iterator(folder / ".", ignored))
        if (const Path name = item.path().filename();
            is_data_file(name.string()) && item.is_regular_file(ignored))
            files.mount(Archive::of_file(folder / name));
    return files.with(loose);
}

// One set's files: in the input's folder or, failing that, at the top of the base.
struct SetSearch {
    const LoadOrder& own;
    const LoadOrder& base;
    std::string folder;
    std::string extension;

    std::optional<ArchivedFile> find(std::initializer_list<std::string_view> stems) const {
        for (const std::string_view stem : stems)
            if (auto file = own.find(fmt::format("{}{}{}", folder, stem, extension)))
                return file;
        for (const std::string_view stem : stems)
            if (auto file = base.find(fmt::format("{}{}", stem, extension)))
                return file;
        return std::nullopt;
    }
};

} // namespace

bool is_vswap(std::string_view path) {
    return is_data_file(path) && equal_ignoring_case(stem_of(path), "VSWAP");
}

const Target& DataFiles::target(const Target* requested) const {
    const std::string extension = extension_of(maps.name());
    if (is_among(spear_extensions, extension))
        return target_of(Port::spear);
    return is_among(wolf_extensions, extension) ? target_of(Port::wolf3d)
                                                : choose_target(Family::wolf, requested);
}

std::vector<DataFiles> find_data_files(const Archive& input, const LoadOrder& base) {
    std::set<std::pair<std::string, std::string>> places;
    for (const Entry& entry : input.entries())
        if (is_data_file(entry.name))
            places.emplace(entry.name.substr(0, entry.name.size() - leaf_of(entry.name).size()),
                           extension_of(entry.name));
    if (places.empty())
        return {};

    const LoadOrder own = input.kind() == ArchiveKind::loose_file ? with_neighbours({}, input)
                                                                  : LoadOrder().with(input);
    std::vector<DataFiles> sets;
    for (const auto& [folder, extension] : places) {
        const SetSearch search{own, base, folder, extension};
        const bool names_maptemp = input.kind() == ArchiveKind::loose_file &&
                                   equal_ignoring_case(stem_of(input.path().string()), "MAPTEMP");
        if (auto maps = search.find({names_maptemp ? "MAPTEMP" : "GAMEMAPS", "MAPTEMP"});
            maps && !is_stub(maps->archive))
            sets.push_back({folder + extension.substr(1), std::move(*maps),
                            search.find({"MAPHEAD"}), search.find({"VSWAP"})});
    }
    if (sets.size() == 1)
        sets[0].label.clear();
    return sets;
}

MapSet::MapSet(const DataFiles& files)
    : maps_(files.maps.read()),
      packing_(equal_ignoring_case(stem_of(files.maps.name()), "MAPTEMP") ? Packing::rlew
                                                                          : Packing::carmack) {
    if (!files.head)
        fail(maps_.origin(), "MAPHEAD{}, which says where its maps are, is not beside it",
             extension_of(files.maps.name()));
    head_ = read_map_head(files.head->read(), maps_.bytes());
}

Origin MapSet::origin(MapSlot slot) const {
    Origin origin = maps_.origin();
    origin.entry += fmt::format("{}MAP{:02}", origin.entry.empty() ? "" : "/", slot.index + 1);
    return origin;
}

Map MapSet::read(MapSlot slot) const {
    return read_map(Blob(origin(slot), maps_.bytes(), nullptr), slot, head_.rlew_tag, packing_);
}

} // namespace mw::wolf
