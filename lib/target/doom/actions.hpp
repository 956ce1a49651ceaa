#pragma once

#include "target/doom/rules.hpp"

#include <span>
#include <string_view>

// The code pointers that a frame of Doom can run.
namespace mw::doom {

struct CodePointer {
    enum class User { thing, weapon };
    enum class Since { doom, mbf, mbf21 };

    std::string_view name; // Without its "A_".
    User user;
    Since since;
    // A letter each: f is a frame, t a thing, s a sound, % a chance in 256 and n any other number.
    // MBF's are the frame's Unknown 1 and 2; MBF21's are its Args.
    std::string_view parameters;
    std::string_view spawns; // The numbers of the things that the game's own code makes here.

    bool takes_args() const { return since == Since::mbf21; }
    // Below it, the ports take the action to do nothing.
    DoomStandard standard() const {
        return since == Since::doom ? DoomStandard::vanilla : DoomStandard::mbf21;
    }
    // `names` has blanks between them.
    bool is_one_of(std::string_view names) const;
};

std::span<const CodePointer> all_actions();
// Ignores case. Null if there is none.
const CodePointer* action_named(std::string_view name);

} // namespace mw::doom
