#include "engine/doom/fixed_point.hpp"

#include <functional>
#include <span>

namespace mw::doom {

// One quadrant is worked out, and symmetry gives the rest.
FineTrig::FineTrig() {
    const auto northern_sines = std::span(sines_).first(sines_.size() / 2);
    const auto positive_tangents = std::span(tangents_).last(per_quarter);
    for (int fine = 0; fine < per_quarter; ++fine) {
        const Vec2 ray = unit_vector((fine + 0.5) / (4 * per_quarter));
        northern_sines[fine] = northern_sines.rbegin()[fine] = fixed_quotient(ray.y);
        positive_tangents[fine] = fixed_quotient(ray.y, ray.x);
    }
    std::ranges::transform(northern_sines, sines_.rbegin(), std::negate<>());
    std::transform(positive_tangents.rbegin(), positive_tangents.rend(), tangents_.begin(),
                   std::negate<>());
    for (int rise = 0; rise <= slopes; ++rise)
        arctangents_[rise] = angle_of(turns_of({slopes, double(rise)}));
}

const FineTrig& FineTrig::get() {
    static const FineTrig trig;
    return trig;
}

Angle FineTrig::first_angle_reaching(double value, double factor) const {
    const std::ptrdiff_t fine =
        std::ranges::partition_point(tangents_, [&](double t) { return t * factor < value; }) -
        tangents_.begin();
    return static_cast<Angle>(fine) * fine_angle - right_angle;
}

} // namespace mw::doom
