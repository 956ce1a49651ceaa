#pragma once

#include "game/doom/tables/texture_tables.hpp"

namespace mw::doom {

// Which names of a table must follow which, for animations to keep their frames.
class FrameOrder {
public:
    // Asks for `frames` to stand together in that order. Refuses, and changes nothing, if that
    // contradicts what was asked before.
    bool require(const Names& frames);

    // In their order but for each run of frames, which is gathered where the first of them to be
    // met stands. A wall that moves joins the list that it lands in.
    std::vector<TableEntry> arranged(std::vector<TableEntry> walls) const;
    // The places in `names` in that same order.
    std::vector<std::size_t> arranged(const Names& names) const;
    // Each run of frames that does not stand together in `names`, less those that it lacks.
    std::vector<Names> chains_broken_in(const Names& names) const;

private:
    struct Move {
        std::size_t from;
        std::size_t beside; // The place that it was moved to join.
    };

    std::vector<Move> arrange(const Names& names) const;
    LumpName head_of(LumpName frame) const;

    NameMap<LumpName> next_;
    NameMap<LumpName> previous_;
};

} // namespace mw::doom
