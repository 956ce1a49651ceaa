#pragma once

#include "look.hpp"
#include "pack.hpp"

#include <algorithm>

namespace mw::wadtex {

enum class OnClash { first, last, rename, stop };

inline constexpr std::string_view on_clash_names[] = {"first", "last", "rename"};

// One name that packs want for different things.
struct Clash {
    enum class Kind { texture, flat, animation, switch_pair, lump, palette };

    struct Side {
        std::size_t pack;
        Look look;                      // Points into the pack.
        std::optional<Origin> map_file; // If what clashes is there, and not in the pack itself.
    };

    Kind kind;
    Surface surface;
    LumpName name;
    Side winner; // Or, if nothing settles the clash, the first.
    std::vector<Side> losers;
    bool restated = false; // It comes of lists that were made for different IWADs.
};

// What one pack wants a name to be.
template <typename Thing>
struct Claim {
    std::size_t pack;
    Change change;
    Thing thing;
};

template <typename Thing>
struct Verdict {
    const Claim<Thing>* winner;
    std::vector<const Claim<Thing>*> losers; // As telling as the winner, and different.
};

// The three-way rule. `claims` are in load order, and there is at least one.
template <typename Thing, typename Same>
Verdict<Thing> decide(const std::vector<Claim<Thing>>& claims, OnClash policy, Same same) {
    const Change most = std::ranges::max(claims, {}, &Claim<Thing>::change).change;
    std::vector<const Claim<Thing>*> rivals;
    for (const Claim<Thing>& claim : claims)
        if (claim.change == most)
            rivals.push_back(&claim);
    const Claim<Thing>* winner = policy == OnClash::last ? rivals.back() : rivals.front();
    std::erase_if(rivals, [&](const Claim<Thing>* rival) {
        return rival == winner || most == Change::unseen || same(rival->thing, winner->thing);
    });
    return {winner, std::move(rivals)};
}

// Claims by name, with the names in the order in which they were first claimed.
template <typename Thing>
class Claims {
public:
    std::vector<Claim<Thing>>& on(LumpName name) {
        const auto [place, is_new] = places_.try_emplace(name, all_.size());
        if (is_new)
            all_.emplace_back(name, std::vector<Claim<Thing>>());
        return all_[place->second].second;
    }
    auto begin() const { return all_.begin(); }
    auto end() const { return all_.end(); }

private:
    std::vector<std::pair<LumpName, std::vector<Claim<Thing>>>> all_;
    NameMap<std::size_t> places_;
};

// The verdict as a clash; `show` gives the side for a claim.
template <typename Thing, typename Show>
Clash clash_of(Clash::Kind kind, Surface surface, LumpName name, const Verdict<Thing>& verdict,
               Show show) {
    Clash clash{kind, surface, name, show(*verdict.winner)};
    for (const Claim<Thing>* loser : verdict.losers)
        clash.losers.push_back(show(*loser));
    clash.restated = verdict.winner->change == Change::restated;
    return clash;
}

template <typename Thing>
Clash clash_of(Clash::Kind kind, LumpName name, const Verdict<Thing>& verdict) {
    return clash_of(kind, Surface::wall, name, verdict,
                    [](const Claim<Thing>& claim) { return Clash::Side{claim.pack}; });
}

// An error for each clash or, if the policy settles them, what became of it. Lists that were made
// for another IWAD get one finding between them.
Findings clash_findings(std::span<const Clash> clashes, std::span<const Pack> packs,
                        OnClash policy);

// Each side of each clash of textures or flats, side by side.
std::string clash_gallery(std::span<const Clash> clashes, const Packs& all);

} // namespace mw::wadtex
