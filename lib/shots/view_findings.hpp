#pragma once

#include "shots/renderer.hpp"

// What a view reveals, in the words that the families share.
namespace mw::shots {

// "wall 12".
std::string in_words(const Object& object);

// `what` goes after "from camera c01, ".
Finding seen_from(const Camera& camera, const Rule& rule, const Origin& map, std::string_view what,
                  std::vector<Object> objects);

// From the number of pixels that each object left unpainted. An object may come more than once.
std::optional<Finding> hall_of_mirrors(const Origin& map, const Camera& camera,
                                       const raster::Frame& frame,
                                       std::vector<std::pair<Object, int>> unpainted);

// The one finding for all the game's data that an input lacked, if it lacked any.
std::optional<Finding> stand_ins_drawn(const Origin& input, bool has_palette, std::size_t pictures,
                                       std::string_view noun);

extern const Rule too_many_sprites_in_view;
extern const Rule not_drawn;
extern const Rule unpainted_pixels;

} // namespace mw::shots
