#include "script/dehacked/walk.hpp"

#include "base/text.hpp"

#include <unordered_set>

namespace mw::script::dehacked {
namespace {

using doom::CodePointer;
using doom::FrameInfo;
using doom::ThingFlag;
using doom::ThingInfo;

constexpr int always = 256;

std::optional<int> chance_of(const CodePointer& action, const FrameInfo& frame) {
    const std::size_t at = action.parameters.find('%');
    return at == std::string_view::npos ? std::nullopt : std::optional(frame.parameters()[at]);
}

class Walker {
public:
    explicit Walker(const Patched& patched) : patched_(patched) {}

    Walk of_thing(Lead lead) {
        thing_ = &patched_.info.things.at(lead.number);
        walk_.is_drawn = !thing_->has(ThingFlag::no_sector);
        const std::optional<Place> by_flags = patched_.place_of(thing_->flags);
        spawn(edited(thing_->frames[ThingInfo::spawn], lead.cause));
        const std::optional<Place> cause = by_flags ? by_flags : lead.cause;
        if (lead.number == doom::stock::player) {
            enter(ThingInfo::missile, cause);
            go_to({doom::stock::player_firing, cause});
        }
        if (thing_->has(ThingFlag::shootable)) {
            enter(ThingInfo::see, cause);
            if (thing_->pain_chance > 0)
                enter(ThingInfo::pain, cause);
            enter(ThingInfo::gib, cause);
            enter(ThingInfo::raise, cause);
            make(edited(thing_->dropped_item, cause));
        }
        if (thing_->has(ThingFlag::shootable | ThingFlag::missile | ThingFlag::bounces))
            enter(ThingInfo::death, cause);
        return finish();
    }

    Walk of_weapon(int number) {
        const auto& [up, down, ready, attack, flash] = patched_.info.weapons.at(number).frames;
        flash_ = edited(flash, {});
        for (const int* entry : {&ready, &attack, &up, &down})
            go_to(edited(*entry, {}));
        return finish();
    }

private:
    Lead edited(const int& field, std::optional<Place> earlier) const {
        const std::optional<Place> place = patched_.place_of(field);
        return {field, place ? place : earlier};
    }

    const FrameInfo* find(int number) const {
        const auto found = patched_.info.frames.find(number);
        return found == patched_.info.frames.end() ? nullptr : &found->second;
    }

    // With no tics it stays for ever, unless it is a missile, which is given one.
    void spawn(Lead lead) {
        const FrameInfo* frame = find(lead.number);
        walk_.visits.push_back({lead, frame, false, true});
        if (frame != nullptr && (frame->tics > 0 || thing_->has(ThingFlag::missile)))
            go_to(edited(frame->next, lead.cause));
    }

    void go_to(Lead lead) {
        if (lead.number == 0 || !seen_.insert(lead.number).second)
            return;
        const FrameInfo* frame = find(lead.number);
        const bool lasts = frame != nullptr && frame->tics != 0 && !certain_jump(patched_, *frame);
        walk_.visits.push_back({lead, frame, true, lasts});
    }

    void enter(ThingInfo::Entry entry, std::optional<Place> cause) {
        if (thing_ != nullptr)
            go_to(edited(thing_->frames[entry], cause));
    }

    void make(Lead thing) {
        if (thing.number != 0)
            walk_.spawns.push_back(thing);
    }

    Walk finish() {
        for (std::size_t done = 0; done < walk_.visits.size();)
            if (const Visit visit = walk_.visits[done++]; visit.acts && visit.frame != nullptr)
                leave(visit);
        return std::move(walk_);
    }

    void leave(const Visit& visit) {
        const FrameInfo& frame = *visit.frame;
        const CodePointer* action = running_action(patched_, frame);
        if (action != nullptr &&
            (action->user == CodePointer::User::thing) == (thing_ != nullptr)) {
            const std::optional<Place> place = patched_.place_of(frame.action);
            const Lead here{visit.number, place ? place : visit.cause};
            follow_parameters(*action, frame, here.cause);
            follow_game(*action, here);
        }
        if (frame.tics >= 0 && !certain_jump(patched_, frame)) {
            const std::optional<Place> by_tics = patched_.place_of(frame.tics);
            // A frame that used to last for ever leads on only because of that edit.
            const auto original = patched_.stock().frames.find(visit.number);
            const bool was_last =
                original != patched_.stock().frames.end() && original->second.tics < 0;
            go_to(edited(frame.next, was_last && by_tics ? by_tics : visit.cause));
        }
    }

    void follow_parameters(const CodePointer& action, const FrameInfo& frame,
                           std::optional<Place> cause) {
        for (std::size_t i = 0; i < action.parameters.size(); ++i) {
            const Lead lead = edited(frame.parameters()[i], cause);
            if (action.parameters[i] == 't')
                make(lead);
            else if (action.parameters[i] == 'f' && chance_of(action, frame).value_or(1) > 0)
                go_to(lead);
        }
    }

    // Where the action's own code leads.
    void follow_game(const CodePointer& action, Lead here) {
        for (const std::string_view thing : split_words(action.spawns))
            make({*parse_number<int>(thing), here.cause});
        if (action.is_one_of("Look CPosRefire SpidRefire"))
            enter(ThingInfo::see, here.cause);
        if (action.is_one_of("Chase VileChase HealChase Hoof Metal BabyMetal")) {
            enter(ThingInfo::melee, here.cause);
            enter(ThingInfo::missile, here.cause);
            enter(ThingInfo::spawn, here.cause); // When it has no one left to chase.
        }
        if (action.name == "VileChase")
            go_to({doom::stock::vile_healing, here.cause});
        if (action.is_one_of("BrainScream BrainExplode"))
            go_to({doom::stock::brain_exploding, here.cause});

        const auto flash = [&](std::int64_t offset) {
            const bool is_counted = offset != 0 && here.cause;
            go_to({static_cast<int>(flash_.number + offset),
                   flash_.cause && !is_counted ? flash_.cause : here.cause});
        };
        if (action.is_one_of("GunFlash FirePistol FireShotgun FireShotgun2 FirePlasma"))
            flash(0);
        if (action.name == "FirePlasma")
            flash(1);
        if (action.name == "FireCGun")
            flash(std::int64_t{here.number} - doom::stock::first_chaingun_shot);
    }

    const Patched& patched_;
    const ThingInfo* thing_ = nullptr; // Null for a weapon.
    Lead flash_{};
    std::unordered_set<int> seen_;
    Walk walk_;
};

} // namespace

Walk walk_thing(const Patched& patched, Lead thing) {
    return Walker(patched).of_thing(thing);
}

Walk walk_weapon(const Patched& patched, int weapon) {
    return Walker(patched).of_weapon(weapon);
}

const CodePointer* running_action(const Patched& patched, const FrameInfo& frame) {
    const bool runs = frame.action != nullptr && frame.action->standard() <= patched.rules.standard;
    return runs ? frame.action : nullptr;
}

std::optional<int> certain_jump(const Patched& patched, const FrameInfo& frame) {
    const CodePointer* action = running_action(patched, frame);
    if (action == nullptr || chance_of(*action, frame).value_or(0) < always)
        return std::nullopt;
    return frame.parameters().front();
}

} // namespace mw::script::dehacked
