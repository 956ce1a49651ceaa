#pragma once

#include "voxel/space.hpp"

#include <bit>
#include <vector>

namespace mw::voxel {

// Some of the cells of a box, a bit each. A word holds 64 cells of one column, the highest in its
// lowest bit, so that whole runs are compared with their neighbours at once.
class CellSet {
public:
    using Word = std::uint64_t;
    static constexpr int word_bits = 64;

    explicit CellSet(Int3 size = {});

    Int3 size() const { return size_; }
    // `cell` may lie one step outside the box.
    bool contains(Int3 cell) const { return (words_[word_of(cell)] & bit_of(cell)) != 0; }
    void insert(Int3 cell) { words_[word_of(cell)] |= bit_of(cell); }
    // The cell `top` and those below it.
    void insert_run(Int3 top, int height);

    std::size_t count() const;
    bool includes(const CellSet& other) const;
    // Empty for an empty set.
    Bounds bounds() const;

    // The members that touch a cell which is not one.
    CellSet surface() const;
    // The members and all that they shut in.
    CellSet filled() const;
    // Half the size. A cell is a member if any of the eight that it stands for is.
    CellSet halved() const;

    // Which neighbours of `cell` are not members, as face bits.
    std::uint8_t open_faces(Int3 cell) const { return faces_of(word_of(cell)).at(cell.z); }

    // These go through the columns, x slowest, and down each one.
    template <typename Visit>
    void for_each(Visit visit) const {
        for_each_word([&](Int3 top, std::size_t word) {
            for (Word rest = words_[word]; rest != 0; rest &= rest - 1)
                visit(top + Int3{0, 0, std::countr_zero(rest)});
        });
    }
    // Calls `visit` with a cell and its open faces.
    template <typename Visit>
    void for_each_on_surface(Visit visit) const {
        for_each_word([&](Int3 top, std::size_t word) {
            const OpenFaces faces = faces_of(word);
            for (Word rest = words_[word] & faces.any(); rest != 0; rest &= rest - 1) {
                const int z = top.z + std::countr_zero(rest);
                visit(Int3{top.x, top.y, z}, faces.at(z));
            }
        });
    }

    bool operator==(const CellSet&) const = default;

private:
    // For each face, the cells of one word that have no member on that side.
    struct OpenFaces {
        Word left, right, back, front, top, bottom;

        Word any() const { return left | right | back | front | top | bottom; }
        std::uint8_t at(int z) const {
            const auto bit = [z](Word open) { return open >> (z & (word_bits - 1)) & 1; };
            return bit(left) * face::left | bit(right) * face::right | bit(back) * face::back |
                   bit(front) * face::front | bit(top) * face::top | bit(bottom) * face::bottom;
        }
    };

    std::size_t word_of(Int3 cell) const {
        return (cell.x + 1) * x_stride_ + (cell.y + 1) * y_stride_ +
               (cell.z + word_bits) / word_bits;
    }
    static Word bit_of(Int3 cell) { return Word{1} << (cell.z & (word_bits - 1)); }

    OpenFaces faces_of(std::size_t word) const {
        const Word* at = &words_[word];
        return {~*(at - x_stride_),
                ~*(at + x_stride_),
                ~*(at - y_stride_),
                ~*(at + y_stride_),
                ~(*at << 1 | *(at - 1) >> (word_bits - 1)),
                ~(*at >> 1 | *(at + 1) << (word_bits - 1))};
    }

    // Calls `visit` with the top cell and the place of each word that has members.
    template <typename Visit>
    void for_each_word(Visit visit) const {
        for (int x = 0; x < size_.x; ++x) {
            for (int y = 0; y < size_.y; ++y) {
                std::size_t word = word_of({x, y, 0});
                for (int z = 0; z < size_.z; z += word_bits, ++word)
                    if (words_[word] != 0)
                        visit(Int3{x, y, z}, word);
            }
        }
    }

    Int3 size_;
    // Empty columns surround the box and an empty word parts each column from the next, so that
    // every cell has neighbours to look at.
    std::size_t y_stride_;
    std::size_t x_stride_;
    std::vector<Word> words_;
};

} // namespace mw::voxel
