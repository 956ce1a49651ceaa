#include "shot_folders.hpp"

#include "base/limits.hpp"
#include "base/name.hpp"
#include "base/text.hpp"

#include <set>

namespace mw::shots {
namespace {

constexpr std::string_view signature_start = "# map: ";

Path folder_called(std::string_view name) {
    Path folder;
    for (const std::string_view part : split_words(name, "/"))
        folder /= safe_file_name(part);
    return folder;
}

std::string signature_in(std::string_view cameras) {
    std::string_view name;
    for (const std::string_view line : split_lines(cameras))
        if (line.starts_with(signature_start))
            name = trim(line.substr(signature_start.size()));
    return std::string(name);
}

// The signature may have been made from a folder, and the map come from a GRP.
bool is_signature_of(const MapSource& map, std::string_view signature) {
    const auto key = [](std::string_view name) {
        return Name(folder_called(name).generic_string());
    };
    return Name(signature) == key(map.name) ||
           (!map.has_namesake &&
            ('/' + Name(signature).text()).ends_with('/' + key(map.short_name).text()));
}

// Finds folders in any letter case, and lists each parent once.
class FolderFinder {
public:
    explicit FolderFinder(Path root) : root_(std::move(root)) {}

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

} // namespace

Path folder_among_several(const MapSource& map) {
    return folder_called(map.has_namesake ? map.name : map.short_name);
}

std::vector<std::optional<Path>> find_saved_folders(const Path& root,
                                                    std::span<const MapSource> maps) {
    FolderFinder finder(root);
    std::vector<std::optional<Path>> folders(maps.size());
    std::set<Path> taken;
    const auto offer = [&](const auto& folder_for) {
        for (std::size_t i = 0; i < maps.size(); ++i)
            if (!folders[i])
                if (const std::optional<Path> folder = folder_for(maps[i]);
                    folder && taken.insert(*folder).second)
                    folders[i] = folder;
    };
    // From before it gained a namesake.
    offer([&](const MapSource& map) {
        const auto folder =
            map.has_namesake ? finder.find(folder_called(map.short_name)) : std::nullopt;
        return folder && is_signature_of(map, map_signed_in(root / *folder)) ? folder
                                                                             : std::nullopt;
    });
    offer([&](const MapSource& map) { return finder.find(folder_among_several(map)); });
    // From before it lost one.
    offer([&](const MapSource& map) { return finder.find(folder_called(map.name)); });
    // From when it was the only map.
    offer([signature = map_signed_in(root)](const MapSource& map) {
        return is_signature_of(map, signature) ? std::optional(Path()) : std::nullopt;
    });
    return folders;
}

std::string signed_for(const MapSource& map, std::string cameras) {
    if (!is_signature_of(map, signature_in(cameras)))
        cameras += fmt::format("{}{}{}\n", cameras.ends_with('\n') ? "" : "\n", signature_start,
                               folder_called(map.name).generic_string());
    return cameras;
}

std::string map_signed_in(const Path& folder) {
    const Path path = folder / saved_cameras_name;
    std::error_code ignored;
    return is_regular_file(path, ignored) ? signature_in(bounded_text(read_file(path))) : "";
}

} // namespace mw::shots
