#include "buildeng/tror.hpp"
#include "lint/rules/buildeng/checks.hpp"
#include "target/buildeng/duke_switches.hpp"

#include <map>

namespace mw::lint {
namespace {

namespace tile = duke::tile;
using build::Sprite;
using duke::SwitchKind;

constexpr Rule switch_without_receiver{
    "switch-without-receiver", Severity::warning, "Nothing listens on a switch's channel.",
    "A switch reaches activators, master switches, respawns and force fields by their lotag, and "
    "cyclers and SE 12, 24, 25 and 34 by their hitag. With none, pressing it does nothing. A "
    "touchplate, a tagged door texture and a switch that plays a sound of its own get a note. "
    "Correct the lotag, or add the receiver."};

constexpr Rule activator_without_sender{
    "activator-without-sender", Severity::warning,
    "Nothing sends on the channel of an activator or master switch.",
    "A sector that holds one cannot be opened by hand, so its door or lift never moves. It is a "
    "note where the lotag is 0, the usual way to lock a door for good, or the sector has nothing "
    "to move. Add a switch or touchplate with that lotag."};

constexpr Rule key_card_missing{
    "key-card-missing", Severity::warning, "A lock has no key card of its colour.",
    "Locks and cards pair by pal: 0 is blue, 21 red and 23 yellow, and a lock of any other pal "
    "never opens. Deathmatch gives every card, so a map with player starts and no exit gets a "
    "note. Add the card, or correct the pal."};

struct Channel {
    Objects switches; // Those that do nothing but send.
    Objects other_senders;
    Objects activators;
    bool sent = false;
    bool heard = false;
};

// Who sends and who listens on each tag.
class Channels {
public:
    explicit Channels(MapCheck& check) : check_(check) {
        const build::Map& map = check.map;
        for (const int index : indexes_of(map.sprites))
            add_sprite(index);
        for (const int index : indexes_of(map.walls)) {
            const build::Wall& wall = map.walls[index];
            if (wall.lotag == 0 || build::wall_tag(map, index) == 0)
                continue;
            add_switch(the_wall, index, wall.picnum, wall.lotag, wall.hitag, wall.pal);
            if (duke::is_force_field(wall.overpicnum))
                channels_[wall.lotag].heard = true;
        }
        has_exit_ |= std::ranges::any_of(map.sectors, [](const build::Sector& sector) {
            return is_any_of(sector.lotag, {duke::exit_tag, duke::delayed_exit_tag});
        });
    }

    void report() {
        for (const auto& [tag, channel] : channels_) {
            if (!channel.heard && !(channel.switches.empty() && channel.other_senders.empty()))
                report_unheard(tag, channel);
            if (!channel.sent && !channel.activators.empty() &&
                !check_.game.scripted_channels.contains(tag))
                report_unsent(tag, channel);
        }
        for (const auto& [pal, locks] : locks_)
            report_locks(pal, locks);
    }

private:
    void add_switch(MakePart part, int index, int picnum, int lotag, int hitag, int pal) {
        const auto kind = duke::switch_kind(picnum);
        if (!kind || lotag == 0)
            return;
        if (kind == SwitchKind::key_lock)
            locks_[pal].push_back(part(index));
        if (lotag == duke::exit_tag) {
            has_exit_ = true;
        } else if (kind == SwitchKind::four_way) {
            for (int position = 0; position < 4; ++position)
                channels_[lotag + position].sent = true;
        } else {
            Channel& channel = channels_[lotag];
            const bool plays_sound = hitag != 0 && kind != SwitchKind::combination;
            channel.sent = true;
            (kind == SwitchKind::door || plays_sound ? channel.other_senders : channel.switches)
                .push_back(part(index));
        }
    }

    void add_effector(const Sprite& effector) {
        namespace se = duke::se;
        if (is_any_of(effector.lotag,
                      {se::light_switch, se::conveyor, se::piston, se::shooting_conveyor}))
            channels_[effector.hitag].heard = true;
        if (effector.lotag == se::two_way_train)
            channels_[effector.hitag].sent = channels_[effector.hitag + 1].sent = true;
    }

    void add_sprite(int index) {
        const Sprite& sprite = check_.map.sprites[index];
        add_switch(the_sprite, index, sprite.picnum, sprite.lotag, sprite.hitag, sprite.pal);
        if (check_.game.scripted_tiles.contains(sprite.picnum))
            for (const int tag : {sprite.lotag, sprite.hitag, sprite.extra})
                channels_[tag].sent = channels_[tag].heard = true;
        switch (sprite.picnum) {
        case tile::effector:
            add_effector(sprite);
            break;
        case tile::activator:
        case tile::locked_activator:
        case tile::master_switch:
            channels_[sprite.lotag].heard = true;
            if (check_.acts(sprite))
                channels_[sprite.lotag].activators.push_back(the_sprite(index));
            break;
        case tile::respawn:
            channels_[sprite.lotag].heard = true;
            respawns_card_ |= sprite.hitag == tile::key_card;
            break;
        case tile::cycler:
            channels_[sprite.hitag].heard = true;
            break;
        case tile::touchplate:
            channels_[sprite.lotag].other_senders.push_back(the_sprite(index));
            [[fallthrough]];
        case tile::gallery_target:
        case tile::gallery_duck:
            channels_[sprite.lotag].sent = true;
            break;
        case tile::key_card:
            card_pals_.insert(sprite.pal);
            break;
        case tile::nuke_button:
            has_exit_ = true;
            break;
        default:
            break;
        }
    }

    void report_unheard(int tag, const Channel& channel) {
        const bool pressed = !channel.switches.empty();
        check_
            .report(switch_without_receiver,
                    with(check_.by_place(pressed ? channel.switches : channel.other_senders),
                         object("channel", tag)),
                    "sends on channel {}, where nothing listens, so it does nothing; correct its "
                    "lotag, or add a receiver",
                    tag)
            .severity = warning_if(pressed);
    }

    void report_unsent(int tag, const Channel& channel) {
        const auto holds_something_shut = [&](const Object& activator) {
            return check_.may_change(check_.map.sprites[index_of(activator)].sectnum);
        };
        check_
            .report(activator_without_sender,
                    with(check_.by_place(channel.activators), object("channel", tag)),
                    "waits on channel {}, where nothing sends, so its sector never moves; add a "
                    "switch or touchplate with that lotag",
                    tag)
            .severity =
            warning_if(tag != 0 && std::ranges::any_of(channel.activators, holds_something_shut));
    }

    void report_locks(int pal, const Objects& locks) {
        static const std::map<int, std::string_view> colours{
            {0, "blue"}, {21, "red"}, {23, "yellow"}};
        const auto colour = colours.find(pal);
        const Objects culprits = with(check_.by_place(locks), object("pal", pal));
        if (colour == colours.end())
            check_.report(key_card_missing, culprits,
                          "is a lock of pal {}, which no card opens; use pal 0, 21 or 23", pal);
        else if (!card_pals_.contains(pal) && !respawns_card_)
            check_
                .report(
                    key_card_missing, culprits,
                    "is a {} lock, and the map has no card of pal {}, so it never opens; add one",
                    colour->second, pal)
                .severity = warning_if(has_exit_ || !has_deathmatch_starts());
    }

    bool has_deathmatch_starts() const {
        return std::ranges::count(check_.map.sprites, tile::player, &Sprite::picnum) > 0;
    }

    MapCheck& check_;
    std::map<int, Channel> channels_;
    std::map<int, Objects> locks_; // By pal.
    std::set<int> card_pals_;
    bool respawns_card_ = false;
    bool has_exit_ = false;
};

void check_channels(MapCheck& check) {
    Channels(check).report();
}

constexpr const Rule* channel_rules[] = {&switch_without_receiver, &activator_without_sender,
                                         &key_card_missing};

} // namespace

const BuildChecks channel_checks{
    {"Duke3D: switches and keys", channel_rules}, check_channels, &duke_game};

} // namespace mw::lint
