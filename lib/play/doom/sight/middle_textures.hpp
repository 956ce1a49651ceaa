#pragma once

#include "play/doom/linked_map.hpp"

namespace mw::doom {

enum class Cover { none, see_through, solid };

// What the middle textures of a map's two-sided lines hide.
class MiddleTextures {
public:
    explicit MiddleTextures(const LinkedMap& linked) : linked_(linked) {}

    // How a face's covers the heights `span`, when the sectors before and behind it have the
    // heights given. A bare step does not clip it.
    Cover cover(Face face, Heights near, Heights far, Heights span);

private:
    const LinkedMap& linked_;
    std::map<const Picture*, bool> has_holes_;
};

} // namespace mw::doom
