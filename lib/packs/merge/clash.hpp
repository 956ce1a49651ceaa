#pragma once

#include "packs/pack.hpp"

#include <algorithm>

namespace mw::doom {

enum class OnClash { first, last, rename, stop };

inline constexpr std::string_view on_clash_names[] = {"first", "last", "rename"};

// One name that packs want for different things.
struct Clash {
    enum class Kind { texture, flat, animation, switch_pair, lump, palette };

    struct Side {
        std::size_t pack;
        const Texture* texture = nullptr; // Points into the pack.
        std::optional<Origin> map_file;   // If what clashes is there, and not in the pack itself.
    };

    Kind kind;
    Surface surface;
    LumpName name;
    Side winner; // Or, if nothing settles the clash, the first.
    std::vector<Side> losers;
    bool restated = false; // It comes of lists that were made for different IWADs.
};

// What one pack wants a name to be.
template <typename Value>
struct Candidate {
    std::size_t pack;
    Change change;
    Value value;
};

template <typename Value>
struct Choice {
    const Candidate<Value>* winner;
    std::vector<const Candidate<Value>*> losers; // As telling as the winner, and different.
};

// The three-way rule. `candidates` are in load order, and there is at least one.
template <typename Value, typename Same>
Choice<Value> decide(const std::vector<Candidate<Value>>& candidates, OnClash policy, Same same) {
    const Change most = std::ranges::max(candidates, {}, &Candidate<Value>::change).change;
    std::vector<const Candidate<Value>*> rivals;
    for (const Candidate<Value>& candidate : candidates)
        if (candidate.change == most)
            rivals.push_back(&candidate);
    const Candidate<Value>* winner = policy == OnClash::last ? rivals.back() : rivals.front();
    std::erase_if(rivals, [&](const Candidate<Value>* rival) {
        return rival == winner || most == Change::unseen || same(rival->value, winner->value);
    });
    return {winner, std::move(rivals)};
}

// Candidates by name, with the names in the order in which they were first claimed.
template <typename Value>
class Candidates {
public:
    std::vector<Candidate<Value>>& on(LumpName name) {
        const auto [place, is_new] = places_.try_emplace(name, all_.size());
        if (is_new)
            all_.emplace_back(name, std::vector<Candidate<Value>>());
        return all_[place->second].second;
    }
    auto begin() const { return all_.begin(); }
    auto end() const { return all_.end(); }

private:
    std::vector<std::pair<LumpName, std::vector<Candidate<Value>>>> all_;
    NameMap<std::size_t> places_;
};

// The choice as a clash; `show` gives the side for a candidate.
template <typename Value, typename Show>
Clash clash_of(Clash::Kind kind, Surface surface, LumpName name, const Choice<Value>& choice,
               Show show) {
    Clash clash{kind, surface, name, show(*choice.winner)};
    for (const Candidate<Value>* loser : choice.losers)
        clash.losers.push_back(show(*loser));
    clash.restated = choice.winner->change == Change::restated;
    return clash;
}

template <typename Value>
Clash clash_of(Clash::Kind kind, LumpName name, const Choice<Value>& choice) {
    return clash_of(kind, Surface::wall, name, choice,
                    [](const Candidate<Value>& candidate) { return Clash::Side{candidate.pack}; });
}

// An error for each clash or, if the policy settles them, what became of it. Lists that were made
// for another IWAD get one finding between them.
Findings clash_findings(std::span<const Clash> clashes, std::span<const Pack> packs,
                        OnClash policy);

extern const Rule list_for_other_iwad;
extern const RuleGroup clash_rules;

} // namespace mw::doom
