#include "target/buildeng/ports.hpp"
#include "target/doom/ports.hpp"
#include "target/wolf/games.hpp"

#include "support/expect.hpp"

#include <set>

namespace mw::test {
namespace {

TEST(Records, EachPortHasOneAndANameOfItsOwn) {
    std::set<std::string_view> names;
    const std::set variants{Port::raze_blood, Port::raze_sw, Port::complevel_vanilla};
    for (int number = 0; number <= static_cast<int>(Port::doomsday); ++number)
        EXPECT_EQ(names.insert(target_of(Port{number}).name).second,
                  !variants.contains(Port{number}))
            << number;
    EXPECT_EQ(all_targets().size(), names.size() - 1);
    for (const Target& target : all_targets())
        EXPECT_EQ(&target_named(target.name), &target_of(target.port));
}

TEST(Records, StandInTheTableOfTheirFamily) {
    for (const BuildPort* port : build_ports())
        EXPECT_EQ(port->target.family, Family::build);
    for (const DoomPort* port : doom_ports())
        EXPECT_EQ(port->target.family, Family::doom);
    for (const WolfGame* game : wolf_games())
        EXPECT_EQ(game->target.family, Family::wolf);
}

TEST(Records, APortHasWhatItsGameNeeds) {
    for (const BuildPort* port : build_ports()) {
        SCOPED_TRACE(port->target.name);
        EXPECT_EQ(port->duke_limits != nullptr, port->game.has_duke_tags);
        EXPECT_EQ(port->duke_code != nullptr, port->game.has_duke_tags);
        EXPECT_TRUE(port->con == nullptr || std::ranges::count(con_dialects(), port->con) == 1);
        EXPECT_TRUE(port->sos == nullptr || std::ranges::count(all_sos_dialects(), port->sos) == 1);
    }
}

TEST(Records, NoPortInheritsAnothersRules) {
    EXPECT_THAT([] { doom_rules(target_of(Port::doomsday)); }, fails_with("Doomsday is no target"));
    EXPECT_THAT([] { doom_rules(target_of(Port::eduke32)); }, fails_with("EDuke32 is no target"));
    EXPECT_THAT([] { build_limits(target_of(Port::boom)); }, fails_with("Boom is no target"));
    EXPECT_THAT([] { duke_limits(target_of(Port::sw)); }, fails_with("no port of Duke3D"));
    EXPECT_THAT([] { target_named("doomsday"); }, fails_with("there is no target doomsday"));
}

} // namespace
} // namespace mw::test
