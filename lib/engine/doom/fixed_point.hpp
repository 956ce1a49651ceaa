#pragma once

#include "doom/nodes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

// The rounding that shows in a 320x200 frame of the original game. Which texel a distant wall or
// flat has at a pixel, and which column an edge falls in, depend on all of it:
//
// - A product keeps 16 bits of fraction and is rounded down. A quotient is rounded towards zero.
// - Trigonometry knows 8192 fine angles. Each stands for the middle of its share of the circle.
// - A direction is known by its slope from the nearer axis, rounded down to 2048ths.
//
// Numbers stay doubles, so nothing overflows. Only the rounding is imitated.
namespace mw::doom {

inline constexpr Angle right_angle = 1U << 30;
inline constexpr Angle straight_angle = 1U << 31;

// As std::trunc, which is a call into the library on the processors that we must allow for.
inline double whole_part(double value) {
    return std::abs(value) < 0x1p52 ? static_cast<double>(static_cast<std::int64_t>(value)) : value;
}

// `parts` is a power of two.
inline double floor_to_parts(double value, double parts) {
    const double whole = whole_part(value * parts);
    return (whole - static_cast<double>(whole > value * parts)) / parts;
}

inline double fixed_product(double a, double b) {
    return floor_to_parts(a * b, 0x1p16);
}

inline double fixed_quotient(double a, double b = 1) {
    return whole_part(a / b * 0x1p16) / 0x1p16;
}

class FineTrig {
public:
    static constexpr int per_quarter = 2048;
    static constexpr Angle fine_angle = right_angle / per_quarter;

    static const FineTrig& get();

    double sine(Angle angle) const { return sines_[angle / fine_angle]; }
    double cosine(Angle angle) const { return sine(angle + right_angle); }
    Vec2 heading(Angle angle) const { return {cosine(angle), sine(angle)}; }
    double tangent(Angle angle) const {
        return tangents_[(angle + right_angle) % straight_angle / fine_angle];
    }
    // The first fine angle, from a right angle clockwise, whose tangent times `factor` is at least
    // `value`.
    Angle first_angle_reaching(double value, double factor) const;

    Angle bearing_of(Vec2 way) const;
    double length_of(Vec2 way) const;

private:
    static constexpr int slopes = 2048;

    FineTrig();
    Angle angle_from_nearer_axis(Vec2 way) const;

    std::array<double, std::size_t{4} * per_quarter> sines_{};
    std::array<double, std::size_t{2} * per_quarter> tangents_{}; // Ascending.
    std::array<Angle, slopes + 1> arctangents_{};
};

inline Angle FineTrig::angle_from_nearer_axis(Vec2 way) const {
    const double rise = std::min(std::abs(way.x), std::abs(way.y));
    const double run = std::max(std::abs(way.x), std::abs(way.y));
    return run > 0 ? arctangents_[static_cast<int>(rise * slopes / run)] : 0;
}

// The first octant, mirrored into the others. A mirror reverses the angle's bits, and so falls
// short of the true one by the last of them. Only the last octant is the first one's true negative.
inline Angle FineTrig::bearing_of(Vec2 way) const {
    const Angle about_diagonal =
        std::abs(way.y) >= std::abs(way.x) && way.y != 0 ? right_angle - 1 : 0;
    const Angle about_y_axis = way.x < 0 ? straight_angle - 1 : 0;
    const Angle northern = angle_from_nearer_axis(way) ^ about_diagonal ^ about_y_axis;
    const Angle southern = ~northern + ((about_diagonal | about_y_axis) == 0 ? 1 : 0);
    return way.y < 0 ? southern : northern;
}

inline double FineTrig::length_of(Vec2 way) const {
    return fixed_quotient(std::max(std::abs(way.x), std::abs(way.y)),
                          cosine(angle_from_nearer_axis(way)));
}

} // namespace mw::doom
