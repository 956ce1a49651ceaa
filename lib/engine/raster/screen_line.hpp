#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace mw::raster {

inline constexpr double fixed_one = 4294967296.0;

// With 32 bits of fraction. Damaged maps give values of any size, and even NaN, so the result is
// held within plus and minus 2^30.
inline std::int64_t to_fixed(double value) {
    constexpr std::int64_t limit = 1 << 30;
    if (!(std::abs(value) < limit)) [[unlikely]]
        return (value > 0 ? limit : -limit) << 32;
    return static_cast<std::int64_t>(value * fixed_one);
}

inline int floor_to_int(double value) {
    return static_cast<int>(to_fixed(value) >> 32);
}

inline int ceil_to_int(double value) {
    return -floor_to_int(-value);
}

// The remainder that is never negative.
inline int wrap(int value, int period) {
    if ((period & (period - 1)) == 0)
        return value & (period - 1);
    const int remainder = value % period;
    return remainder < 0 ? remainder + period : remainder;
}

// A quantity that changes evenly from column to column. In perspective these are the reciprocal of
// depth, anything divided by depth, and the row of a straight edge.
struct ScreenLine {
    double start = 0; // At column 0.
    double step = 0;

    double at(double x) const { return start + step * x; }

    friend ScreenLine operator+(ScreenLine a, ScreenLine b) {
        return {a.start + b.start, a.step + b.step};
    }
    friend ScreenLine operator+(ScreenLine a, double b) { return {a.start + b, a.step}; }
    friend ScreenLine operator*(ScreenLine a, double k) { return {a.start * k, a.step * k}; }
};

} // namespace mw::raster
