#pragma once

#include "subject.hpp"

// Findings that the families word alike.
namespace mw::shots {

// "wall 12" for "wall:12".
std::string in_words(const Object& object);

Finding without_start(const Origin& map);
Finding in_the_void(const Origin& map, const Viewpoint& viewpoint);

// `what` goes after "from camera c01, ".
Finding seen_from(const Viewpoint& viewpoint, const Rule& rule, const Origin& map,
                  std::string_view what, std::vector<Object> objects);

// From the number of pixels that each object left unpainted. An object may come more than once.
std::optional<Finding> hall_of_mirrors(const Origin& map, const Viewpoint& viewpoint,
                                       const raster::Frame& frame,
                                       std::vector<std::pair<Object, int>> unpainted);

// The one finding for all the game's data that an input lacked, if it lacked any.
std::optional<Finding> stand_ins_drawn(const Origin& input, bool has_palette, std::size_t pictures,
                                       std::string_view noun);

} // namespace mw::shots
