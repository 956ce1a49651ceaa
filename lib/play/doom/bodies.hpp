#pragma once

#include "target/doom/things.hpp"

#include <string_view>

namespace mw::doom {

// What a thing is to those who meet it. Each is an upright square box.
struct Body {
    enum Kind {
        other,    // Scenery that can be walked through, a marker, or a type that is not known.
        obstacle, // Solid for good.
        target,   // Solid until it is shot.
        item,
        walker,
        flier,
    };

    Kind kind = other;
    int radius = 20;
    int height = 16;
    int stride = 0;
    std::string_view name = "thing";

    bool is_monster() const { return kind == walker || kind == flier; }
};

Body body_of(const ThingKinds& things, int type);

} // namespace mw::doom
