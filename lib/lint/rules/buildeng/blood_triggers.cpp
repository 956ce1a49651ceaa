#include "lint/rules/any_game.hpp"
#include "lint/rules/buildeng/checks.hpp"
#include "target/buildeng/blood_types.hpp"

// Blood's channels, keys and exits.
namespace mw::lint {
namespace {

using build::blood::Trigger;
using build::blood::XSprite;

constexpr Rule channel_without_sender{
    "channel-without-sender", Severity::warning,
    "Something in a Blood map listens on a channel on which nothing sends.",
    "A door or lift that cannot be worked in any other way never moves. For anything else it is a "
    "note, since most are leftovers that no player meets. Correct its RX, or its switch's TX."};

constexpr Rule channel_without_listener{
    "channel-without-listener", Severity::warning,
    "Something in a Blood map sends on a channel on which nothing listens.",
    "A switch or wall that the player pushes does nothing. For anything else it is a note. Correct "
    "its TX, or the RX of what it should work."};

constexpr Rule level_without_exit{
    "level-without-exit", Severity::warning, "A level of one of Blood's episodes cannot be left.",
    "Nothing in it sends on channel 4, the exit, or 5, the secret exit. Give a switch that TX, or "
    "mark the episode BloodBathOnly."};

constexpr Rule ambient_sound_missing{
    "ambient-sound-missing", Severity::warning, "An ambient sound in Blood names no sound.",
    "The game shows a message and stays silent. Its data3 must be the number of an SFX in "
    "SOUNDS.RFF, or one that rffdefineid gives."};

constexpr int keys = 7;

// A sector, wall or sprite that has an extra record.
struct Triggered {
    MakePart make;
    int index;
    const Trigger* trigger;
    bool is_mover = false;
    bool can_be_locked = true;

    Object named() const { return make(index); }
};

std::vector<Triggered> parts_of(const build::Map& map) {
    std::vector<Triggered> parts;
    parts.reserve(map.blood.sectors.size() + map.blood.walls.size() + map.blood.sprites.size());
    for (const auto& [index, extra] : map.blood.sectors)
        parts.push_back(
            {the_sector, index, &extra, is_among(map.sectors[index].lotag, blood::sector::movers)});
    for (const auto& [index, extra] : map.blood.walls)
        parts.push_back({the_wall, index, &extra});
    for (const auto& [index, extra] : map.blood.sprites)
        parts.push_back(
            {the_sprite, index, &extra, false, map.sprites[index].statnum != blood::status::dude});
    return parts;
}

// Whether NBlood gives it the further types, some of which send on many channels or give keys.
bool is_modern(const build::Map& map) {
    constexpr int enable_command = 100;
    return map.version != build::blood_map_version ||
           std::ranges::any_of(map.blood.sprites, [](const auto& row) {
               const XSprite& sprite = row.second;
               return sprite.tx == sprite.rx && is_any_of(sprite.tx, {60, 61}) &&
                      sprite.command == enable_command;
           });
}

class TriggerCheck {
public:
    explicit TriggerCheck(MapCheck& check)
        : check_(check), map_(check.map), parts_(parts_of(map_)), is_modern_(is_modern(map_)) {
        for (const Triggered& part : parts_) {
            sent_.set(part.trigger->tx);
            heard_.set(part.trigger->rx);
        }
        for (const auto& [index, extra] : map_.blood.sprites)
            if (is_modern_ &&
                is_any_of(map_.sprites[index].lotag,
                          {blood::sprite::random_sender, blood::sprite::sequential_sender}))
                add_channels_of(extra);
    }

    void check_channels() {
        for (const Triggered& part : parts_) {
            const Trigger& trigger = *part.trigger;
            if (trigger.rx >= blood::channel::first_free && !sent_[trigger.rx])
                check_
                    .report(channel_without_sender, {part.named(), object("channel", trigger.rx)},
                            "listens on channel {}, on which nothing sends; correct its RX",
                            trigger.rx)
                    .severity = warning_if(part.is_mover && !trigger.is_worked);
            if (trigger.tx >= blood::channel::first_free && !heard_[trigger.tx])
                check_
                    .report(channel_without_listener, {part.named(), object("channel", trigger.tx)},
                            "sends on channel {}, on which nothing listens; correct its TX",
                            trigger.tx)
                    .severity = warning_if(trigger.is_pushed && part.make != the_sector);
        }
    }

    void check_keys() {
        const std::bitset<keys + 1> given = keys_given();
        for (const Triggered& part : parts_) {
            const Trigger& lock = *part.trigger;
            if (lock.key == 0 || !lock.is_pushed || !part.can_be_locked || given[lock.key])
                continue;
            const bool has_other_way = is_modern_ || (lock.rx != 0 && sent_[lock.rx]);
            check_
                .report(key_missing, {part.named(), object("key", lock.key)},
                        "needs key {}, which nothing in the map gives; place a sprite of type {}",
                        lock.key, blood::sprite::before_first_key + lock.key)
                .severity = warning_if(!has_other_way && is_for_single_play());
        }
    }

    void check_exit() {
        if (check_.game.needs_exit &&
            std::ranges::none_of(blood::channel::exits, [&](int exit) { return sent_[exit]; }))
            check_.report(
                level_without_exit, {},
                "an episode lists this map, and nothing in it sends on channel 4 or 5, so "
                "it cannot be left; add an exit");
    }

    void check_ambient_sounds() {
        const build::blood::Resources* resources = check_.game.resources;
        if (resources == nullptr || !resources->knows_all("SFX"))
            return;
        for (const auto& [index, extra] : map_.blood.sprites)
            if (map_.sprites[index].statnum == blood::status::ambient_sound &&
                extra.data1 < extra.data2 && !resources->find("SFX", extra.data3))
                check_.report(ambient_sound_missing,
                              {the_sprite(index), object("sound", extra.data3)},
                              "plays sound {}, and there is none of that number", extra.data3);
    }

private:
    // Four of them, or with none in the middle the whole range between the two.
    void add_channels_of(const XSprite& sender) {
        const auto add = [&](int first, int last) {
            for (int channel = std::max(first, 0); channel <= std::min(last, channels - 1);
                 ++channel)
                sent_.set(channel);
        };
        if (sender.data2 == 0 && sender.data3 == 0)
            add(std::min(sender.data1, sender.data4), std::max(sender.data1, sender.data4));
        for (const int channel : {sender.data1, sender.data2, sender.data3, sender.data4})
            add(channel, channel);
    }

    std::bitset<keys + 1> keys_given() const {
        std::bitset<keys + 1> given;
        const auto add_item = [&](int type) {
            if (const int key = type - blood::sprite::before_first_key; in_table(key, keys + 1))
                given.set(key);
        };
        for (const build::Sprite& sprite : map_.sprites)
            add_item(sprite.lotag);
        for (const auto& [index, extra] : map_.blood.sprites) {
            add_item(extra.dropped_item);
            if (map_.sprites[index].statnum == blood::status::dude)
                given.set(extra.key);
        }
        return given;
    }

    // In BloodBath every player has every key.
    bool is_for_single_play() const {
        const auto has = [&](int type) {
            return std::ranges::count(map_.sprites, type, &build::Sprite::lotag) > 0;
        };
        return check_.game.needs_exit || has(blood::sprite::start) ||
               !has(blood::sprite::bloodbath_start);
    }

    static constexpr int channels = 1024;

    MapCheck& check_;
    const build::Map& map_;
    std::vector<Triggered> parts_;
    bool is_modern_;
    std::bitset<channels> sent_;
    std::bitset<channels> heard_;
};

void check_blood_triggers(MapCheck& check) {
    if (!check.map.is_blood())
        return;
    TriggerCheck triggers(check);
    triggers.check_channels();
    triggers.check_keys();
    triggers.check_exit();
    triggers.check_ambient_sounds();
}

constexpr const Rule* blood_trigger_rules[] = {&channel_without_sender, &channel_without_listener,
                                               &key_missing, &level_without_exit,
                                               &ambient_sound_missing};

} // namespace

const BuildChecks blood_trigger_checks{
    {"Blood: channels, keys and exits", blood_trigger_rules}, check_blood_triggers, &blood_game};

} // namespace mw::lint
