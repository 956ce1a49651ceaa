#include "base/vec2.hpp"

#include <gtest/gtest.h>

#include <numbers>

namespace mw::test {
namespace {

TEST(Angles, AgreeWithTheCLibrary) {
    for (int step = -49; step < 50; ++step) {
        const double turns = step / 100.0;
        const Vec2 direction = unit_vector(turns);
        EXPECT_NEAR(direction.x, std::cos(2 * std::numbers::pi * turns), 1e-9);
        EXPECT_NEAR(direction.y, std::sin(2 * std::numbers::pi * turns), 1e-9);
        EXPECT_NEAR(turns_of(direction), turns, 1e-9);
    }
}

} // namespace
} // namespace mw::test
