#include "base/spelling.hpp"

#include "base/name.hpp"

#include <algorithm>
#include <numeric>

namespace mw {

SpellingHint::SpellingHint(std::string_view typed)
    : typed_(to_lower(typed)),
      distance_to_beat_(std::clamp<std::size_t>(typed.size() / 3, 1, 3) + 1),
      rows_(3 * (typed.size() + 1)) {}

// Edit distance that ignores case and counts two swapped letters as one slip. Most candidates are
// dropped by their length or after a few letters, which keeps a search of every label cheap.
void SpellingHint::consider(std::string_view candidate) {
    const std::size_t length = typed_.size();
    if (std::max(length, candidate.size()) - std::min(length, candidate.size()) >=
        distance_to_beat_)
        return;
    const auto row = [&](std::size_t i) { return rows_.data() + i % 3 * (length + 1); };
    std::iota(row(0), row(0) + length + 1, 0);
    for (std::size_t i = 1; i <= candidate.size(); ++i) {
        const char letter = to_lower(candidate[i - 1]);
        std::size_t* here = row(i);
        const std::size_t* above = row(i - 1);
        here[0] = i;
        for (std::size_t j = 1; j <= length; ++j) {
            const std::size_t replaced = above[j - 1] + (letter == typed_[j - 1] ? 0 : 1);
            here[j] = std::min({above[j] + 1, here[j - 1] + 1, replaced});
            if (i > 1 && j > 1 && letter == typed_[j - 2] &&
                to_lower(candidate[i - 2]) == typed_[j - 1])
                here[j] = std::min(here[j], row(i - 2)[j - 2] + 1);
        }
        if (*std::min_element(here, here + length + 1) >= distance_to_beat_)
            return;
    }
    if (const std::size_t distance = row(candidate.size())[length]; distance < distance_to_beat_) {
        distance_to_beat_ = distance;
        best_ = candidate;
    }
}

std::string SpellingHint::suffix() const {
    return best_.empty() ? "" : "; did you mean " + best_ + '?';
}

} // namespace mw
