#include "base/spelling.hpp"

#include "base/name.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace mw {
namespace {

// A bit for each; some signs share one.
std::uint64_t letters_in(std::string_view word) {
    std::uint64_t letters = 0;
    for (const char letter : word)
        letters |= std::uint64_t{1} << (to_lower(letter) & 63);
    return letters;
}

} // namespace

SpellingHint::SpellingHint(std::string_view typed)
    : typed_(to_lower(typed)), letters_(letters_in(typed)),
      distance_to_beat_(std::clamp<std::size_t>(typed.size() / 3, 1, 3) + 1),
      rows_(3 * (typed.size() + 1)) {}

void SpellingHint::consider(std::string_view candidate) {
    const std::size_t length = typed_.size();
    if (std::max(length, candidate.size()) - std::min(length, candidate.size()) >=
        distance_to_beat_)
        return;
    // A typo brings in one letter at most, and loses one. That rules out most labels of a large
    // mod.
    const std::uint64_t letters = letters_in(candidate);
    if (std::cmp_greater_equal(
            std::max(std::popcount(letters & ~letters_), std::popcount(letters_ & ~letters)),
            distance_to_beat_))
        return;
    if (const std::size_t distance = distance_to(candidate); distance < distance_to_beat_) {
        distance_to_beat_ = distance;
        best_ = candidate;
    }
}

// Edit distance that ignores case and counts two swapped letters as one typo. It gives up at the
// distance to beat.
std::size_t SpellingHint::distance_to(std::string_view candidate) {
    std::string_view typed = typed_;
    while (!typed.empty() && !candidate.empty() && to_lower(candidate[0]) == typed[0]) {
        typed.remove_prefix(1);
        candidate.remove_prefix(1);
    }
    const std::size_t length = typed.size();
    const auto row = [&](std::size_t i) { return rows_.data() + i % 3 * (length + 1); };
    std::iota(row(0), row(0) + length + 1, 0);
    for (std::size_t i = 1; i <= candidate.size(); ++i) {
        const char letter = to_lower(candidate[i - 1]);
        std::size_t* here = row(i);
        const std::size_t* above = row(i - 1);
        here[0] = i;
        for (std::size_t j = 1; j <= length; ++j) {
            const std::size_t replaced = above[j - 1] + (letter == typed[j - 1] ? 0 : 1);
            here[j] = std::min({above[j] + 1, here[j - 1] + 1, replaced});
            if (i > 1 && j > 1 && letter == typed[j - 2] &&
                to_lower(candidate[i - 2]) == typed[j - 1])
                here[j] = std::min(here[j], row(i - 2)[j - 2] + 1);
        }
        if (*std::min_element(here, here + length + 1) >= distance_to_beat_)
            return distance_to_beat_;
    }
    return row(candidate.size())[length];
}

std::string SpellingHint::suffix() const {
    return best_.empty() ? "" : "; did you mean " + best_ + '?';
}

} // namespace mw
