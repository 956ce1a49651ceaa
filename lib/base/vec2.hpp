#pragma once

#include <cmath>

namespace mw {

// A point or a direction on the plan of a map.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double k) { return {a.x * k, a.y * k}; }
    bool operator==(const Vec2&) const = default;
};

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

// Positive when `b` lies on the side of `a` that +y is of +x.
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

// Turns +x into +y.
constexpr Vec2 quarter_turn(Vec2 a) {
    return {-a.y, a.x};
}

inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}

// Angles here are in whole turns from +x towards +y. The C library's sine and arc tangent differ
// between systems in their last bits, so these are built from arithmetic that does not.
Vec2 unit_vector(double turns);
// From -0.5 to 0.5.
double turns_of(Vec2 direction);

} // namespace mw
