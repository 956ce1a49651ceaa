#pragma once

#include "shots/map_list.hpp"

namespace mw::shots {

Finding without_start(const Origin& map);
Finding in_the_void(const Origin& map, const Camera& camera);
Finding fewer_views_than_asked(const Origin& map, std::size_t found, int asked);
// `file` has cameras for a map called `name`, which is none of `maps`.
Finding cameras_for_no_map(const Origin& file, const std::string& name,
                           std::span<const MapSource> maps);
// The camera file where `map` would save its own says that it is `owner`'s.
Finding folder_of_another_map(const MapSource& map, const Path& file, const std::string& owner);

} // namespace mw::shots
