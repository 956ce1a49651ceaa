#pragma once

#include "script/dehacked/checks.hpp"

namespace mw::script::dehacked {

// The thing or weapon that a walk is of.
struct Subject {
    const doom::ThingInfo* thing; // Null for a weapon.
    std::string title;            // "thing 12", "the pistol".
    Object object;
    bool is_met; // By some player.
};

// Finds the faults of the frames that things and weapons get into. Each is reported once, for the
// first subject that meets it.
class WalkChecker {
public:
    WalkChecker(Sources& sources, const Patched& patched, const Surroundings& surroundings)
        : sources_(sources), patched_(patched), around_(surroundings) {}

    void check(const Subject& subject, const Walk& walk);

    Findings unplaced; // Those that have no place in a patch. The rest are in the sources.

private:
    // Only an edit can be at fault, so there is no finding without a place.
    void report(const Rule& rule, Severity severity, std::optional<Place> place, Object culprit,
                std::string message);
    void check_missing_frame(const Visit& visit);
    void check_missing_thing(const Lead& thing);
    void check_action(const Visit& visit);
    void check_sprite(const Visit& visit);
    void check_sound(const int& number);
    void check_pickup(const Walk& walk);
    void check_loops(const Walk& walk);
    void report_loop(std::span<const Visit* const> loop);
    void check_pictures(const Walk& walk);

    Sources& sources_;
    const Patched& patched_;
    const Surroundings& around_;
    const Subject* subject_ = nullptr;
    std::set<std::pair<const Rule*, std::string>> reported_;
};

} // namespace mw::script::dehacked
