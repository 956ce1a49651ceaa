#include "script/dehacked/walk_checks.hpp"

#include "base/text.hpp"
#include "script/dehacked/rules.hpp"

#include <algorithm>

namespace mw::script::dehacked {
namespace {

using doom::CodePointer;
using doom::FrameInfo;
using doom::ThingFlag;

std::optional<Place> first_of(std::initializer_list<std::optional<Place>> places) {
    for (const std::optional<Place>& place : places)
        if (place)
            return place;
    return std::nullopt;
}

// Where it goes within the same tic, unless its action must in the end lead elsewhere.
std::optional<int> instant_successor(const Patched& patched, const FrameInfo& frame) {
    if (const std::optional<int> jump = certain_jump(patched, frame))
        return jump;
    const CodePointer* action = running_action(patched, frame);
    const bool may_leave =
        action != nullptr &&
        ((action->parameters.starts_with('f') && action->name != "GunFlashTo") ||
         action->is_one_of("Lower Raise CheckReload Chase VileChase Hoof Metal BabyMetal "
                           "CPosRefire SpidRefire Die"));
    return frame.tics == 0 && !may_leave ? std::optional(frame.next) : std::nullopt;
}

} // namespace

void WalkChecker::check(const Subject& subject, const Walk& walk) {
    subject_ = &subject;
    for (const Visit& visit : walk.visits) {
        if (visit.frame == nullptr) {
            check_missing_frame(visit);
            continue;
        }
        if (visit.acts)
            check_action(visit);
        if (visit.is_shown && walk.is_drawn)
            check_sprite(visit);
    }
    for (const Lead& thing : walk.spawns)
        if (!patched_.info.things.contains(thing.number))
            check_missing_thing(thing);
    if (subject.thing != nullptr) {
        for (const int& sound : subject.thing->sounds)
            check_sound(sound);
        check_pickup(walk);
    }
    check_loops(walk);
    if (around_.has_picture && subject.is_met)
        check_pictures(walk);
}

void WalkChecker::report(const Rule& rule, Severity severity, std::optional<Place> place,
                         Object culprit, std::string message) {
    if (!place || !reported_.emplace(&rule, culprit.text()).second)
        return;
    if (!subject_->is_met)
        message += subject_->thing != nullptr ? " (no map has that thing)"
                                              : " (nothing gives that weapon)";
    std::vector objects{std::move(culprit)};
    if (objects.front() != subject_->object)
        objects.push_back(subject_->object);
    sources_
        .report(rule, subject_->is_met ? std::min(severity, patched_.if_fatal()) : Severity::note,
                *place, std::move(message))
        .objects = std::move(objects);
}

void WalkChecker::check_missing_frame(const Visit& visit) {
    const bool is_blank = visit.number > 0 && visit.number < patched_.frame_capacity;
    report(states::undefined_state, is_blank ? Severity::warning : Severity::error, visit.cause,
           object("frame", visit.number),
           fmt::format("{} gets into frame {}, which {}", subject_->title, visit.number,
                       is_blank ? "no heading names, and stays there unseen; define it"
                                : fmt::format("is past the table of {}, so the game crashes; {}",
                                              patched_.target.title,
                                              patched_.dialect().reads_bex ? "define it"
                                                                           : "the last is 966")));
}

void WalkChecker::check_missing_thing(const Lead& thing) {
    const bool is_blank = thing.number > 0 && thing.number < patched_.info.things.rbegin()->first;
    report(number_out_of_range, is_blank ? Severity::warning : Severity::error, thing.cause,
           object("thing", thing.number),
           fmt::format("{} makes thing {}, which no heading names, so {}; define it",
                       subject_->title, thing.number,
                       is_blank ? "it has no frames" : "the game reads outside its table"));
}

void WalkChecker::check_action(const Visit& visit) {
    const FrameInfo& frame = *visit.frame;
    if (frame.action == nullptr)
        return;
    const CodePointer& action = *frame.action;
    const auto place = [&] { return first_of({patched_.place_of(frame.action), visit.cause}); };
    const bool is_on_thing = subject_->thing != nullptr;
    if (running_action(patched_, frame) == nullptr) {
        report(keyword_of_other_port, Severity::warning, patched_.place_of(frame.action),
               object("action", action.name),
               fmt::format("A_{} in frame {} does nothing under the rules of {}; it needs the "
                           "target mbf21",
                           action.name, visit.number, patched_.target.title));
    } else if ((action.user == CodePointer::User::thing) != is_on_thing &&
               !patched_.dialect().is_forgiving) {
        // Patches use these three to give a thing a sound, which works by luck.
        const bool crashes = !action.is_one_of("BFGsound OpenShotgun2 LoadShotgun2");
        report(misplaced_action, crashes ? Severity::error : Severity::warning, place(),
               object("frame", visit.number),
               fmt::format("{} gets into frame {}, whose action A_{} is a {}'s, so {}; use another",
                           subject_->title, visit.number, action.name,
                           is_on_thing ? "weapon" : "thing",
                           crashes ? "it works on the wrong memory and can crash the game"
                                   : "its sound comes from the wrong place"));
    } else if (const std::size_t at = action.parameters.find('s'); at != std::string_view::npos) {
        check_sound(frame.parameters()[at]);
    }
}

void WalkChecker::check_sprite(const Visit& visit) {
    const int& sprite = visit.frame->sprite;
    if (!patched_.info.sprites.contains(sprite))
        report(states::undefined_sprite, Severity::error, patched_.place_of(sprite),
               object("sprite", sprite),
               fmt::format(
                   "{} shows sprite {} in frame {}, and {} has no such sprite, so it quits; {}",
                   subject_->title, sprite, visit.number, patched_.target.title,
                   patched_.dialect().reads_bex ? "name it in [SPRITES]" : "the last is 137"));
}

void WalkChecker::check_sound(const int& number) {
    const std::optional<Place> place = patched_.place_of(number);
    if (number == 0 || !place)
        return;
    const std::map<int, std::string>& sounds = patched_.info.sounds;
    const auto name = sounds.find(number);
    if (name == sounds.end()) {
        const bool is_blank = number > 0 && number < sounds.rbegin()->first;
        report(number_out_of_range, is_blank ? Severity::warning : Severity::error, place,
               object("sound", number),
               fmt::format("{} plays sound {}, which {}", subject_->title, number,
                           is_blank ? "has no name, so nothing is heard; name it in [SOUNDS]"
                                    : "is past the table, so the game quits"));
        return;
    }
    const std::string lump = "DS" + name->second;
    const bool quits = patched_.dialect().is_dehacked_exe;
    // A stock sound that is renamed has its own finding.
    const auto original = patched_.stock().sounds.find(number);
    if (around_.has_lump && doom::is_sound_in_wads(number) && !around_.has_lump(lump) &&
        (original == patched_.stock().sounds.end() || !around_.has_lump("DS" + original->second)))
        report(patched_lump_missing, quits ? Severity::error : Severity::warning, place,
               object("lump", lump),
               fmt::format("{} plays sound {}, {}, which no WAD has, so {}; add it",
                           subject_->title, number, lump,
                           quits ? "the game quits" : "nothing is heard"));
}

void WalkChecker::check_pickup(const Walk& walk) {
    const doom::ThingInfo& thing = *subject_->thing;
    const auto may_stop_being_one = [](const Visit& visit) {
        return visit.frame != nullptr && visit.frame->action != nullptr &&
               visit.frame->action->name == "RemoveFlags";
    };
    if (!thing.has(ThingFlag::special) || thing.has(ThingFlag::no_blockmap) ||
        std::ranges::any_of(walk.visits, may_stop_being_one))
        return;
    for (const Visit& visit : walk.visits)
        if (visit.is_shown && visit.frame != nullptr &&
            doom::pickup_of(visit.frame->sprite).empty())
            report(
                unknown_pickup, Severity::error,
                first_of({patched_.place_of(visit.frame->sprite), patched_.place_of(thing.flags),
                          visit.cause}),
                subject_->object,
                fmt::format("{} is SPECIAL, but sprite {} of its frame {} is no pickup's, so the "
                            "game quits when a player touches it; clear the flag",
                            subject_->title, visit.frame->sprite, visit.number));
}

// Each frame has one successor, so a trail that meets itself has found a loop.
void WalkChecker::check_loops(const Walk& walk) {
    std::map<int, const Visit*> instant;
    for (const Visit& visit : walk.visits)
        if (visit.acts && !visit.is_shown && visit.frame != nullptr)
            instant.emplace(visit.number, &visit);
    while (!instant.empty()) {
        std::vector<const Visit*> trail;
        std::optional<int> number = instant.begin()->first;
        for (; number && instant.contains(*number);
             number = instant_successor(patched_, *trail.back()->frame))
            trail.push_back(instant.extract(*number).mapped());
        if (const auto start = std::ranges::find(trail, number, &Visit::number);
            start != trail.end())
            report_loop({start, trail.end()});
    }
}

void WalkChecker::report_loop(std::span<const Visit* const> loop) {
    std::optional<Place> place;
    std::vector<std::string> numbers;
    bool recurses = false;
    for (const Visit* visit : loop) {
        const FrameInfo& frame = *visit->frame;
        numbers.push_back(std::to_string(visit->number));
        place = first_of({place, patched_.place_of(frame.tics), patched_.place_of(frame.next),
                          patched_.place_of(frame.action)});
        recurses = recurses || certain_jump(patched_, frame);
    }
    const bool is_on_thing = subject_->thing != nullptr;
    const bool survives = is_on_thing && patched_.dialect().survives_thing_loops && !recurses;
    report(states::zero_tic_loop, survives ? Severity::warning : Severity::error, place,
           object("frame", loop.front()->number),
           fmt::format("{} loops through frame{} {} in no time, so {}; give one a Duration",
                       subject_->title, loop.size() > 1 ? "s" : "", listed(numbers, 8),
                       survives ? "it stops there for good" : "the game hangs or quits"));
}

void WalkChecker::check_pictures(const Walk& walk) {
    const bool is_player = subject_->object == object("thing", doom::stock::player);
    if (subject_->thing != nullptr && !is_player && around_.maps_report_pictures)
        return;
    for (const MissingPictures& gap : missing_pictures(patched_, walk, around_.has_picture)) {
        // No player sees himself.
        const bool quits = gap.is_fatal && !is_player && !patched_.dialect().is_forgiving;
        const Severity severity = quits ? Severity::error : Severity::warning;
        const std::string message =
            fmt::format("{} shows {} from frame {} on, which no WAD has, so {}; add the art",
                        subject_->title, gap.names(), gap.frame,
                        quits       ? "the game quits"
                        : is_player ? "another player's game may quit"
                                    : "it is drawn wrongly");
        const Object sprite = object("sprite", gap.sprite);
        report(states::missing_sprite_frame, severity, gap.cause, sprite, message);
        // Without maps, it is not known that the game has this weapon at all.
        if (!gap.cause && around_.placed && subject_->thing == nullptr && quits)
            unplaced.push_back({&states::missing_sprite_frame,
                                around_.mod,
                                message,
                                {sprite, subject_->object},
                                severity});
    }
}

} // namespace mw::script::dehacked
