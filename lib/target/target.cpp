#include "target/target.hpp"

#include "target/named_row.hpp"

#include <algorithm>

namespace mw {
namespace {

// The first row of each family is its default.
constexpr Target targets[] = {
    {Port::eduke32, "eduke32", "EDuke32", Family::build, Game::duke},
    {Port::dos, "dos", "DOS Duke3D", Family::build, Game::duke},
    {Port::jfduke, "jfduke", "JFDuke3D", Family::build, Game::duke},
    {Port::cduke, "cduke", "cDuke3D", Family::build, Game::duke},
    {Port::sw, "sw", "Shadow Warrior", Family::build, Game::shadow_warrior},
    {Port::blood, "blood", "Blood", Family::build, Game::blood},
    {Port::kenbuild, "kenbuild", "Ken-Build", Family::build, Game::ken},
    {Port::build, "build", "the Build engine", Family::build, Game::none},
    {Port::boom, "boom", "Boom", Family::doom, Game::doom},
    {Port::vanilla, "vanilla", "vanilla Doom", Family::doom, Game::doom},
    {Port::zdoom, "zdoom", "ZDoom", Family::doom, Game::doom},
    {Port::wolf3d, "wolf3d", "Wolfenstein 3D", Family::wolf, Game::wolf},
    {Port::spear, "spear", "Spear of Destiny", Family::wolf, Game::spear},
};

} // namespace

std::span<const Target> all_targets() {
    return targets;
}

const Target& target_of(Port port) {
    return *std::ranges::find(targets, port, &Target::port);
}

const Target& target_named(std::string_view name) {
    return named_row(targets, name, "target", "targets");
}

const Target& choose_target(Family family, const Target* requested) {
    if (requested != nullptr && requested->family == family)
        return *requested;
    return *std::ranges::find(targets, family, &Target::family);
}

} // namespace mw
