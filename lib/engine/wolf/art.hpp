#pragma once

#include "wolf/vswap.hpp"

#include <optional>

namespace mw::wolf {

// A VSWAP ready to be drawn from, by any number of threads.
class Art {
public:
    explicit Art(Vswap vswap);

    const Vswap& vswap() const { return vswap_; }
    // Empty if the page is absent.
    ByteView wall(int page) const;
    // Null if the page is absent or damaged.
    const Sprite* sprite(int page) const;

private:
    Vswap vswap_;
    std::vector<Bytes> padded_; // For each page shorter than a wall that a wall code can reach.
    std::vector<std::optional<Sprite>> sprites_;
};

// A chequer, for a wall whose page is absent.
ByteView stand_in_wall();

} // namespace mw::wolf
