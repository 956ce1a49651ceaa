#pragma once

#include "base/bytes.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

// Generators for use inside RC_GTEST_PROP.
namespace mw::test {

// Both ends are included.
inline int any_between(int lowest, int highest) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(lowest, highest + 1));
}

inline Bytes any_bytes(std::size_t count) {
    rc::Random random(any_between(0, 1 << 30));
    Bytes bytes(count);
    for (std::uint8_t& byte : bytes)
        byte = random.next();
    return bytes;
}

// Capitals, digits and underscores.
inline std::string any_name(int longest) {
    constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    std::string name;
    for (const std::uint8_t byte : any_bytes(any_between(1, longest)))
        name += letters[byte % letters.size()];
    return name;
}

} // namespace mw::test
