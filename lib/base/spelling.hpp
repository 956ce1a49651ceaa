#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace mw {

// Finds which of the words offered to it a mistyped word was most likely meant to be.
class SpellingHint {
public:
    explicit SpellingHint(std::string_view typed);

    void consider(std::string_view candidate);
    // The nearest candidate, or nothing if none came near enough to be worth naming.
    const std::string& best() const { return best_; }
    // "; did you mean X?", or nothing.
    std::string suffix() const;

private:
    std::size_t distance_to(std::string_view candidate);

    std::string typed_;
    std::uint64_t letters_;
    std::string best_;
    std::size_t distance_to_beat_;
    std::vector<std::size_t> rows_;
};

template <typename Candidates, typename SpellingOf = std::identity>
std::string did_you_mean(std::string_view typed, const Candidates& candidates,
                         SpellingOf spelling_of = {}) {
    SpellingHint hint(typed);
    for (const auto& candidate : candidates)
        hint.consider(std::invoke(spelling_of, candidate));
    return hint.suffix();
}

} // namespace mw
