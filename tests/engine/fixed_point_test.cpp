#include "engine/doom/fixed_point.hpp"

#include "support/expect.hpp"
#include "support/property.hpp"

#include <numbers>

namespace mw::doom {
namespace {

TEST(FixedPoint, ProductsRoundDownAndQuotientsTowardsZero) {
    EXPECT_EQ(fixed_product(-0x1p-16, 0.5), -0x1p-16);
    EXPECT_EQ(fixed_quotient(-0x1p-16, 2), 0);
}

TEST(FixedPoint, AFineAngleStandsForItsMiddle) {
    const FineTrig& trig = FineTrig::get();
    EXPECT_EQ(trig.sine(0), 25 * 0x1p-16);
    EXPECT_EQ(trig.sine(Angle{0} - 1), -25 * 0x1p-16);
    EXPECT_EQ(trig.tangent(right_angle / 2), 65586 * 0x1p-16);
}

RC_GTEST_PROP(FixedPoint, BearingsAndLengthsAreNearlyTrue, ()) {
    const Vec2 way{double(test::any_between(-4000, 4000)), test::any_between(-4000, 4000) + 0.5};
    const FineTrig& trig = FineTrig::get();
    const auto error = static_cast<std::int32_t>(trig.bearing_of(way) - angle_of(turns_of(way)));
    RC_ASSERT(std::abs(error) * 0x1p-31 * std::numbers::pi < 1.0 / 2047);
    RC_ASSERT(std::abs(trig.length_of(way) / length(way) - 1) < 1e-3);
}

} // namespace
} // namespace mw::doom
