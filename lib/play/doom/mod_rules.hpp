#pragma once

#include "game/doom/mod.hpp"
#include "play/doom/play_map.hpp"

// What a mod and its target mean for the model of play.
namespace mw::doom {

// They refer to the map's mod.
PlayRules rules_of_play(const FoundMap& found);

// What could make the map play otherwise than the model says, in words to follow "since".
std::optional<std::string> doubt_of_play(const Map& map, const FoundMap& found);

} // namespace mw::doom
