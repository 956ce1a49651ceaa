#include "doom/blockmap.hpp"

#include "base/byte_reader.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

class BlockmapWords {
public:
    static constexpr std::size_t first_cell = 4;
    static constexpr std::size_t end_of_list = 0xFFFF;

    explicit BlockmapWords(ByteView bytes) : bytes_(bytes) {}

    std::size_t size() const { return bytes_.size() / 2; }
    std::size_t operator[](std::size_t at) const {
        return ByteReader(bytes_.subspan(2 * at)).u16();
    }
    // It may lie past size().
    std::size_t end_of_cells() const {
        return first_cell + (size() < first_cell ? 0 : (*this)[2] * (*this)[3]);
    }

private:
    ByteView bytes_;
};

} // namespace

std::size_t last_blockmap_offset(ByteView blockmap) {
    const BlockmapWords words(blockmap);
    const std::size_t end = std::min(words.end_of_cells(), words.size());
    std::size_t last = 0;
    for (std::size_t cell = BlockmapWords::first_cell; cell < end; ++cell)
        last = std::max(last, words[cell]);
    return last;
}

std::optional<std::string> blockmap_damage(ByteView blockmap, std::size_t lines) {
    const BlockmapWords words(blockmap);
    const std::size_t end = words.end_of_cells();
    if (end > words.size())
        return "is too short for its cells";
    std::vector<bool> is_checked(words.size()); // Cells share lists, and the tails of lists.
    for (std::size_t cell = BlockmapWords::first_cell; cell < end; ++cell)
        for (std::size_t at = words[cell];; ++at) {
            if (at >= words.size())
                return "has a list that runs past its end";
            if (is_checked[at] || words[at] == BlockmapWords::end_of_list)
                break;
            if (words[at] >= lines)
                return fmt::format("names line {}, which does not exist", words[at]);
            is_checked[at] = true;
        }
    return std::nullopt;
}

} // namespace mw::doom
