#include "voxel/cell_set.hpp"

#include <algorithm>

namespace mw::voxel {
namespace {

using Word = CellSet::Word;

// Grows `seeds` both ways along the runs of `room` that they lie in.
Word spread_within(Word seeds, Word room) {
    Word room_up = room;
    Word room_down = room;
    for (int step = 1; step < CellSet::word_bits; step *= 2) {
        seeds |= (seeds << step & room_down) | (seeds >> step & room_up);
        room_down &= room_down << step;
        room_up &= room_up >> step;
    }
    return seeds;
}

// One bit for each pair of bits, set if either is.
Word merge_pairs(Word word) {
    word = (word | word >> 1) & 0x5555555555555555;
    word = (word | word >> 1) & 0x3333333333333333;
    word = (word | word >> 2) & 0x0F0F0F0F0F0F0F0F;
    word = (word | word >> 4) & 0x00FF00FF00FF00FF;
    word = (word | word >> 8) & 0x0000FFFF0000FFFF;
    return (word | word >> 16) & 0x00000000FFFFFFFF;
}

} // namespace

CellSet::CellSet(Int3 size)
    : size_(size), y_stride_((size.z + word_bits - 1) / word_bits + 1),
      x_stride_((size.y + 2) * y_stride_), words_((size.x + 2) * x_stride_ + 1) {}

void CellSet::insert_run(Int3 top, int height) {
    while (height > 0) {
        const int first = top.z % word_bits;
        const int bits = std::min(height, word_bits - first);
        words_[word_of(top)] |= ~Word{0} >> (word_bits - bits) << first;
        top.z += bits;
        height -= bits;
    }
}

std::size_t CellSet::count() const {
    std::size_t members = 0;
    for (const Word word : words_)
        members += word == 0 ? 0 : std::popcount(word);
    return members;
}

bool CellSet::includes(const CellSet& other) const {
    return std::ranges::equal(words_, other.words_,
                              [](Word ours, Word theirs) { return (theirs & ~ours) == 0; });
}

Bounds CellSet::bounds() const {
    std::optional<Bounds> all;
    for_each_word([&](Int3 top, std::size_t word) {
        const Bounds run{top + Int3{0, 0, std::countr_zero(words_[word])},
                         top + Int3{1, 1, word_bits - std::countl_zero(words_[word])}};
        all = around(all.value_or(run), run);
    });
    return all.value_or(Bounds{});
}

CellSet CellSet::surface() const {
    CellSet surface(size_);
    for_each_word([&](Int3, std::size_t word) {
        surface.words_[word] = words_[word] & faces_of(word).any();
    });
    return surface;
}

// Lets air in from the margin, a word at a time. What it never reaches is the answer.
CellSet CellSet::filled() const {
    CellSet unreached(size_);
    std::ranges::fill(unreached.words_, ~Word{0});
    std::vector<std::pair<std::size_t, Word>> pending;
    const auto let_in = [&](std::size_t word, Word air) {
        if (word >= words_.size())
            return;
        const Word room = unreached.words_[word] & ~words_[word];
        if ((air & room) != 0) {
            const Word reached = spread_within(air & room, room);
            unreached.words_[word] &= ~reached;
            pending.emplace_back(word, reached);
        }
    };

    let_in(0, 1);
    while (!pending.empty()) {
        const auto [word, air] = pending.back();
        pending.pop_back();
        for (const std::size_t side :
             {word - x_stride_, word + x_stride_, word - y_stride_, word + y_stride_})
            let_in(side, air);
        let_in(word - 1, air << (word_bits - 1));
        let_in(word + 1, air >> (word_bits - 1));
    }
    return unreached;
}

CellSet CellSet::halved() const {
    CellSet half({(size_.x + 1) / 2, (size_.y + 1) / 2, (size_.z + 1) / 2});
    for_each_word([&](Int3 top, std::size_t word) {
        const Int3 to{top.x / 2, top.y / 2, top.z / 2};
        half.words_[half.word_of(to)] |= merge_pairs(words_[word]) << to.z % word_bits;
    });
    return half;
}

} // namespace mw::voxel
