#pragma once

#include "script/con/flow.hpp"

namespace mw::script::con {

// Many actors name no action in their header, and take one at once under "ifaction 0" or "ifai 0".
// That is the one in which a player first sees them.
class FirstActionWatch {
public:
    // Null while the code that follows is no actor's.
    void watch(Actor* actor) { actor_ = actor; }
    // Before each statement of code is read.
    void see(Reader& reader, const Flow& flow, const Keyword& keyword);

private:
    Actor* actor_ = nullptr;
    bool under_no_action_ = false; // The latest outermost test was one of those two.
};

} // namespace mw::script::con
