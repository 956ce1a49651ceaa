#include "base/vec2.hpp"

#include <numbers>

namespace mw {

Vec2 unit_vector(double turns) {
    // Whole quarter turns are exact; the Taylor series covers the eighth of a turn that is left.
    const double quarters = std::floor(turns * 4 + 0.5);
    const double angle = (turns - quarters / 4) * 2 * std::numbers::pi;
    Vec2 result{1, 1};
    for (int n = 18; n > 0; n -= 2) {
        result.x = 1 - result.x * angle * angle / (n * (n - 1));
        result.y = 1 - result.y * angle * angle / (n * (n + 1));
    }
    result.y *= angle;
    for (auto left = static_cast<long long>(quarters) & 3; left > 0; --left)
        result = quarter_turn(result);
    return result;
}

double turns_of(Vec2 direction) {
    if (direction.y == 0)
        return direction.x < 0 ? 0.5 : 0;
    if (direction.x < 0)
        return (direction.y > 0 ? 0.5 : -0.5) + turns_of(-direction);
    // Bisecting three times leaves a tangent small enough for the series.
    for (int halving = 0; halving < 3; ++halving)
        direction.x += length(direction);
    const double tangent = direction.y / direction.x;
    double sum = 0;
    for (int n = 23; n > 0; n -= 2)
        sum = 1.0 / n - sum * tangent * tangent;
    return 8 * sum * tangent / (2 * std::numbers::pi);
}

} // namespace mw
