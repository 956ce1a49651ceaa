#pragma once

#include "name_lists.hpp"

namespace mw::wadtex {

// Which names of a table must follow which, for animations to keep their frames.
class FrameOrder {
public:
    // Asks for `frames` to stand together in that order. Refuses, and changes nothing, if that
    // contradicts what was asked before.
    bool require(const Names& frames);

    // Places in `names`, in their order but for each run of frames, which is gathered where the
    // first of them to be met stands. Each comes with the place that it was moved to join.
    struct Move {
        std::size_t from;
        std::size_t beside;
    };
    std::vector<Move> arrange(const Names& names) const;

private:
    doom::LumpName head_of(doom::LumpName frame) const;

    doom::NameMap<doom::LumpName> next_;
    doom::NameMap<doom::LumpName> previous_;
};

} // namespace mw::wadtex
