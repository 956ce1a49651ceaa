#pragma once

#include <optional>

// Who sets off each of Doom's and Boom's line specials, and how; and what sector specials mean.
namespace mw::doom {

struct Activation {
    enum Way { walk, use, shot };

    Way way = walk;
    bool is_repeatable = false;
    bool by_players = true;
    bool by_monsters = false;
};

// Nothing for a special that needs no setting off, such as a scroller, or is not known.
std::optional<Activation> activation_of(int special);

bool is_exit(int special);
bool is_secret_exit(int special);
// Whether its sectors go back to where they were: a lift, or a door that shuts or opens again.
bool is_temporary(int special);
// Whether it moves floor and ceiling together.
bool is_elevator(int special);
// Whether it hurts what is caught between floor and ceiling.
bool crushes(int special);
// Whether it pushes what stands in its tagged sectors: a belt, a wind or a current.
bool carries_things(int special);

namespace sector_special {

bool is_secret(int special);
bool hurts(int special);
bool ends_map(int special);
bool kills_monsters(int special);

} // namespace sector_special

} // namespace mw::doom
