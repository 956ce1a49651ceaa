#include "shots/shot_folders.hpp"

#include "base/limits.hpp"
#include "base/name.hpp"
#include "base/text.hpp"
#include "base/text_file.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace mw::shots {
namespace {

constexpr std::string_view owner_comment_start = "# map: ";

Path folder_called(std::string_view name) {
    Path folder;
    for (const std::string_view part : split_words(name, "/"))
        folder /= safe_file_name(part);
    return folder;
}

Name key_of(const Path& folder) {
    return Name(folder.generic_string());
}

Path folder_among_several(const MapSource& map) {
    return folder_called(map.has_namesake ? map.name : map.short_name);
}

// Every WAD has a MAP01, so that name alone says little.
Path with_its_wad(const MapSource& map, std::string_view name) {
    const std::string file = Path(map.origin.file).filename().string();
    const bool lacks_it = has_extension(file, ".wad") && without_leaf(name).empty();
    return lacks_it ? folder_called(stem_of(file)) / folder_called(name) : folder_called(name);
}

// Either may have been made from a folder, and the other from an archive that has no folders.
bool end_alike(const Path& a, const Path& b) {
    const std::string first = '/' + key_of(a).text();
    const std::string second = '/' + key_of(b).text();
    return first.ends_with(second) || second.ends_with(first);
}

// Whichever WAD it is in.
bool has_name(const MapSource& map, std::string_view owner) {
    return map.has_namesake ? Name(owner) == key_of(folder_called(map.name))
                            : end_alike(owner, folder_called(map.short_name));
}

bool lies_below(const Path& inner, const Path& outer) {
    return key_of(inner).text().starts_with(key_of(outer).text() + '/');
}

bool holds_files(const Path& folder) {
    return std::ranges::any_of(std::filesystem::directory_iterator(folder),
                               [](const auto& item) { return item.is_regular_file(); });
}

bool is_map_file(const MapList& list) {
    return list.maps.size() == 1 && list.maps[0].origin.entry.empty() && !is_directory(list.input);
}

// The folders that the input's maps would have had before their names, as part of a larger input:
// mod/maps/castle, maps/castle and castle for mod/maps/castle.wad.
std::vector<Path> places_within_larger_inputs(const MapList& list) {
    Path place = weakly_canonical(absolute(list.input));
    if (is_map_file(list))
        place = place.parent_path();
    else if (!is_directory(place))
        place.replace_extension();
    std::vector<Path> places;
    for (Path tail; place.has_filename(); place = place.parent_path()) {
        const Path part = folder_called(place.filename().string());
        tail = tail.empty() ? part : part / tail;
        places.insert(places.begin(), tail);
    }
    return places;
}

} // namespace

// Finds folders in any letter case, and lists each parent once.
class ShotFolders::Finder {
public:
    explicit Finder(Path root) : root_(std::move(root)) {}

    std::optional<Path> find(const Path& wanted) {
        Path found;
        for (const Path& part : wanted) {
            const auto [listing, is_new] = listings_.try_emplace(found);
            if (std::error_code ignored; is_new)
                for (const auto& item : std::filesystem::directory_iterator(root_ / found, ignored))
                    if (item.is_directory(ignored))
                        listing->second.emplace(item.path().filename().string(),
                                                item.path().filename());
            const auto spelling = listing->second.find(Name(part.string()));
            if (spelling == listing->second.end())
                return std::nullopt;
            found /= spelling->second;
        }
        return found.empty() ? std::nullopt : std::optional(found);
    }

private:
    Path root_;
    std::map<Path, std::map<Name, Path>> listings_;
};

Path shot_file_name(const Camera& camera) {
    return safe_file_name(camera.name + ".png");
}

ShotFolders::ShotFolders(Path root, const MapList& list, std::span<const std::size_t> picked)
    : root_(std::move(root)), list_(list), saved_(list.maps.size()),
      is_one_map_file_(is_map_file(list)), is_picked_(!picked.empty()),
      has_map_folders_((is_picked_ ? picked.size() : list.maps.size()) > 1) {
    if (root_.empty() || list.maps.empty())
        return;
    Finder finder(root_);
    find_saved(finder);
    find_place_of_input(finder);
    // One map out of several keeps its folder among the shots of all, and does not take another's
    // place.
    if (const std::optional<Path>& saved = saved_[is_picked_ ? picked.front() : 0]; !saved)
        has_map_folders_ |=
            is_picked_ && (!input_place_.empty() || !owner_of_folder(root_).empty());
    else if (!saved->empty())
        has_map_folders_ |= is_picked_ || is_one_map_file_ || !input_place_.empty();
}

void ShotFolders::find_saved(Finder& finder) {
    std::set<Path> taken;
    const auto offer = [&](const auto& folder_for) {
        for (std::size_t map = 0; map < saved_.size(); ++map)
            if (!saved_[map])
                if (const std::optional<Path> folder = folder_for(list_.maps[map]);
                    folder && taken.insert(*folder).second)
                    saved_[map] = folder;
    };
    // From a WAD that had its map's name, whose folder is then not the map's.
    offer([&](const MapSource& map) {
        const auto folder = finder.find(folder_called(fmt::format("{0}/{0}", map.short_name)));
        return folder && !holds_files(root_ / folder->parent_path()) ? folder : std::nullopt;
    });
    // From before it gained a namesake.
    offer([&](const MapSource& map) {
        const auto folder =
            map.has_namesake ? finder.find(folder_called(map.short_name)) : std::nullopt;
        return folder && has_name(map, owner_of_folder(root_ / *folder)) ? folder : std::nullopt;
    });
    offer([&](const MapSource& map) { return finder.find(folder_among_several(map)); });
    // From before it lost one.
    offer([&](const MapSource& map) { return finder.find(folder_called(map.name)); });
    // From when it was the only map.
    offer([owner = owner_of_folder(root_)](const MapSource& map) {
        return has_name(map, owner) ? std::optional(Path()) : std::nullopt;
    });
}

void ShotFolders::find_place_of_input(Finder& finder) {
    // The comments tell whether a folder was a subfolder. An archive's may name the same folders.
    const auto first = std::ranges::find_if(saved_, &std::optional<Path>::has_value);
    const bool has_comment = first != saved_.end() && is_directory(list_.input);
    const Name owner(has_comment ? owner_of_folder(root_ / **first) : "");
    const std::set taken(saved_.begin(), saved_.end());

    for (const Path& place : places_within_larger_inputs(list_)) {
        const auto name_there = [&](std::size_t map) {
            return place / folder_called(list_.maps[map].name);
        };
        if (has_comment && owner == key_of(name_there(first - saved_.begin())))
            input_place_ = place;
        if (finder.find(place))
            for (std::size_t map = 0; map < saved_.size(); ++map)
                // A folder with the shorter name is then that of a namesake outside the input.
                if (const auto folder = finder.find(name_there(map));
                    folder && !taken.contains(folder)) {
                    saved_[map] = folder;
                    input_place_ = place;
                }
        if (!input_place_.empty())
            return;
    }
}

void ShotFolders::follow_maps_between_wads() {
    if (root_.empty() || !input_place_.empty() || is_one_map_file_)
        return;
    const std::set taken(saved_.begin(), saved_.end());
    std::multimap<Name, Path> free_folders;
    std::error_code ignored;
    for (std::filesystem::recursive_directory_iterator item(root_, ignored), end; item != end;
         item.increment(ignored)) {
        if (item.depth() > 0)
            item.disable_recursion_pending();
        if (const Path folder = item->path().lexically_relative(root_);
            item->is_directory(ignored) && !taken.contains(folder))
            free_folders.emplace(key_of(folder.filename()), folder);
    }
    std::multimap<Name, std::size_t> lost_maps;
    for (std::size_t map = 0; map < saved_.size(); ++map)
        if (!saved_[map])
            lost_maps.emplace(key_of(folder_called(leaf_of(list_.maps[map].name))), map);
    for (const auto& [name, map] : lost_maps)
        if (lost_maps.count(name) == 1 && free_folders.count(name) == 1)
            saved_[map] = free_folders.find(name)->second;
}

Path ShotFolders::folder_of(std::size_t map) const {
    if (!has_map_folders_)
        return {};
    const Path folder = folder_among_several(list_.maps[map]);
    Path saved = saved_[map].value_or(Path());
    if (!saved.empty() && (!input_place_.empty() || key_of(saved) == key_of(folder)))
        return saved;
    return input_place_.empty() ? folder : with_its_wad(list_.maps[map], folder.generic_string());
}

bool ShotFolders::would_be_of_input(const Path& folder) const {
    if (is_picked_ || is_one_map_file_)
        return false;
    return input_place_.empty() || lies_below(folder, input_place_) ||
           lies_below(owner_of_folder(root_ / folder), input_place_);
}

std::string owner_comment(const MapSource& map) {
    return fmt::format("{}{}\n", owner_comment_start, with_its_wad(map, map.name).generic_string());
}

std::string owner_named_in(std::string_view cameras) {
    std::string_view name;
    for (const std::string_view line : split_lines(cameras))
        if (line.starts_with(owner_comment_start))
            name = trim(line.substr(owner_comment_start.size()));
    return std::string(name);
}

std::string owner_of_folder(const Path& folder) {
    const Path path = folder / saved_cameras_name;
    std::error_code ignored;
    return is_regular_file(path, ignored) ? owner_named_in(bounded_text(read_text(read_file(path))))
                                          : "";
}

bool is_owner(const MapSource& map, std::string_view owner) {
    return has_name(map, owner) &&
           (map.has_namesake || end_alike(owner, with_its_wad(map, map.short_name)));
}

} // namespace mw::shots
