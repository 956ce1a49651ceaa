#include "target/doom/specials.hpp"

#include "target/doom/generalised.hpp"

#include <algorithm>
#include <unordered_map>

namespace mw::doom {
namespace {

using Kind = Action::Kind;

constexpr Move floor_to(Goal goal, Plane measured = Plane::floor, int offset = 0) {
    return {Plane::floor, goal, measured, offset};
}
constexpr Move ceiling_to(Goal goal, Plane measured = Plane::ceiling, int offset = 0) {
    return {Plane::ceiling, goal, measured, offset};
}
constexpr Move floor_by(int offset) {
    return floor_to(Goal::own, Plane::floor, offset);
}
constexpr Move ceiling_by(int offset) {
    return ceiling_to(Goal::own, Plane::ceiling, offset);
}

constexpr Move door_opens = ceiling_to(Goal::lowest, Plane::ceiling, -4);
constexpr Move ceiling_shuts = ceiling_to(Goal::own, Plane::floor);
constexpr Move ceiling_crushes = ceiling_to(Goal::own, Plane::floor, 8);
constexpr Move floor_crushes = floor_to(Goal::lowest, Plane::ceiling, -8);
constexpr Move floor_drops = floor_to(Goal::lowest);

constexpr KeySet any_red = 0b001001;
constexpr KeySet any_blue = any_red << 1;
constexpr KeySet any_yellow = any_red << 2;

struct ActionRow {
    std::vector<int> numbers;
    Action action;
};

std::unordered_map<int, Action> by_number(std::initializer_list<ActionRow> rows) {
    std::unordered_map<int, Action> actions;
    for (const ActionRow& row : rows)
        for (const int number : row.numbers)
            actions[number] = row.action;
    return actions;
}

const std::unordered_map<int, Action>& plain_actions() {
    constexpr bool manual = true;
    static const auto actions = by_number({
        {{1, 117}, {Kind::door, {door_opens, ceiling_shuts}, {}, manual}},
        {{26}, {Kind::door, {door_opens, ceiling_shuts}, {any_blue}, manual}},
        {{27}, {Kind::door, {door_opens, ceiling_shuts}, {any_yellow}, manual}},
        {{28}, {Kind::door, {door_opens, ceiling_shuts}, {any_red}, manual}},
        {{31, 118}, {Kind::door, {door_opens}, {}, manual}},
        {{32}, {Kind::door, {door_opens}, {any_blue}, manual}},
        {{33}, {Kind::door, {door_opens}, {any_red}, manual}},
        {{34}, {Kind::door, {door_opens}, {any_yellow}, manual}},
        {{4, 29, 63, 90, 105, 108, 111, 114}, {Kind::door, {door_opens, ceiling_shuts}}},
        {{2, 46, 61, 86, 103, 106, 109, 112, 115}, {Kind::door, {door_opens}}},
        {{99, 133}, {Kind::door, {door_opens}, {any_blue}}},
        {{134, 135}, {Kind::door, {door_opens}, {any_red}}},
        {{136, 137}, {Kind::door, {door_opens}, {any_yellow}}},
        {{3, 16, 42, 50, 75, 76, 107, 110, 113, 116, 175, 196}, {Kind::door, {ceiling_shuts}}},

        {{10, 21, 62, 88, 120, 121, 122, 123}, {Kind::lift, {floor_drops}}},
        {{53, 87, 162, 181}, {Kind::lift, {floor_drops, floor_to(Goal::highest)}}},
        {{211, 212}, {Kind::lift, {floor_to(Goal::own, Plane::ceiling)}}},
        {{227, 228, 229, 230}, {Kind::lift, {floor_to(Goal::next_up)}}},
        {{231, 232, 233, 234}, {Kind::lift, {floor_to(Goal::next_down)}}},

        {{23, 37, 38, 60, 82, 84, 159, 177}, {Kind::floor, {floor_drops}}},
        {{19, 45, 83, 102}, {Kind::floor, {floor_to(Goal::highest)}}},
        {{36, 70, 71, 98}, {Kind::floor, {floor_to(Goal::highest, Plane::floor, 8)}}},
        {{219, 220, 221, 222}, {Kind::floor, {floor_to(Goal::next_down)}}},
        {{5, 24, 64, 91, 101}, {Kind::floor, {floor_to(Goal::lowest, Plane::ceiling)}}},
        {{55, 56, 65, 94}, {Kind::floor, {floor_crushes}}},
        {{18, 20, 22, 47, 68, 69, 95, 119, 128, 129, 130, 131, 132},
         {Kind::floor, {floor_to(Goal::next_up)}}},
        {{15, 58, 59, 66, 92, 93, 143, 148, 160, 161, 179, 180}, {Kind::floor, {floor_by(24)}}},
        {{14, 67, 144, 149}, {Kind::floor, {floor_by(32)}}},
        {{140, 142, 147, 178}, {Kind::floor, {floor_by(512)}}},
        {{30, 96, 158, 176}, {Kind::floor, {floor_to(Goal::texture_up)}}},

        {{41, 43, 145, 152}, {Kind::ceiling, {ceiling_shuts}}},
        {{6, 25, 44, 49, 72, 73, 77, 141, 150, 164, 165, 167, 183, 184, 185, 187},
         {Kind::ceiling, {ceiling_crushes}}},
        {{40}, {Kind::ceiling, {ceiling_to(Goal::highest)}}},
        {{151, 166, 186}, {Kind::ceiling, {ceiling_to(Goal::highest), floor_drops}}},
        {{199, 201, 203, 205}, {Kind::ceiling, {ceiling_to(Goal::lowest)}}},
        {{200, 202, 204, 206}, {Kind::ceiling, {ceiling_to(Goal::highest, Plane::floor)}}},

        {{7, 8, 256, 258}, {Kind::stairs, {floor_by(8)}}},
        {{100, 127, 257, 259}, {Kind::stairs, {floor_by(16)}}},
        {{9, 146, 155, 191}, {Kind::donut}},
        {{39, 97, 174, 195, 207, 208, 209, 210}, {Kind::teleporter}},
        {{125, 126, 268, 269}, {.kind = Kind::teleporter, .is_for_monsters = true}},
        {{243, 244, 262, 263}, {Kind::line_teleporter}},
        {{264, 265, 266, 267}, {.kind = Kind::line_teleporter, .is_for_monsters = true}},

        // Lights; stoppers; changes of flat; elevator calls; scrollers and forces; transfers.
        {{12,  13,  17,  35,  79,  80,  81,  104, 138, 139,
          156, 157, 169, 170, 171, 172, 173, 192, 193, 194},
         {}},
        {{54, 57, 74, 89, 163, 168, 182, 188}, {}},
        {{78, 153, 154, 189, 190, 239, 240, 241}, {}},
        {{235, 236, 237, 238}, {}},
        {{214, 215, 216, 217, 223, 224, 225, 226, 245, 246, 247, 248, 250, 251, 252, 253}, {}},
        {{213, 242, 261}, {}},
    });
    return actions;
}

Move plane_move(int number, Plane plane) {
    using generalised::field;
    const bool up = field(number, 6, 1) != 0;
    const Plane other = plane == Plane::floor ? Plane::ceiling : Plane::floor;
    const Move targets[] = {
        {plane, Goal::highest, plane},
        {plane, Goal::lowest, plane},
        {plane, up ? Goal::next_up : Goal::next_down, plane},
        {plane, plane == Plane::floor ? Goal::lowest : Goal::highest, other},
        {plane, Goal::own, other},
        {plane, up ? Goal::texture_up : Goal::texture_down, plane},
        {plane, Goal::own, plane, up ? 24 : -24},
        {plane, Goal::own, plane, up ? 32 : -32},
    };
    return targets[field(number, 7, 3)];
}

Action locked_door(int number) {
    using generalised::field;
    constexpr int exact_locks[] = {100, 1, 2, 3, 4, 5, 6, 101};
    constexpr int colour_locks[] = {100, 129, 130, 131, 129, 130, 131, 229};
    const int key = field(number, 6, 3);
    Action door{Kind::door,
                {door_opens},
                numbered_lock(field(number, 9, 1) != 0 ? colour_locks[key] : exact_locks[key])};
    if (field(number, 5, 1) == 0)
        door.moves.push_back(ceiling_shuts);
    return door;
}

Action generalised_action(int number) {
    using namespace generalised;
    if (number >= floors)
        return {Kind::floor, {plane_move(number, Plane::floor)}};
    if (number >= ceilings)
        return {Kind::ceiling, {plane_move(number, Plane::ceiling)}};
    if (number >= doors) {
        const std::vector<Move> kinds[] = {
            {door_opens, ceiling_shuts}, {door_opens}, {ceiling_shuts}, {ceiling_shuts}};
        return {Kind::door, kinds[field(number, 5, 2)]};
    }
    if (number >= locked_doors)
        return locked_door(number);
    if (number >= lifts) {
        const std::vector<Move> targets[] = {{floor_drops},
                                             {floor_to(Goal::next_down)},
                                             {floor_to(Goal::lowest, Plane::ceiling)},
                                             {floor_drops, floor_to(Goal::highest)}};
        return {Kind::lift, targets[field(number, 8, 2)]};
    }
    if (number >= stairs) {
        constexpr int steps[] = {4, 8, 16, 24};
        const int step = steps[field(number, 6, 2)];
        return {.kind = Kind::stairs,
                .moves = {floor_by(field(number, 8, 1) != 0 ? step : -step)},
                .stairs_cross_flats = field(number, 9, 1) != 0};
    }
    return {Kind::ceiling, {ceiling_crushes}};
}

std::optional<Action> doom_action(const Special& special) {
    Action action;
    if (generalised::holds(special.number)) {
        constexpr int first_manual_trigger = 6;
        action = generalised_action(special.number);
        action.is_manual = generalised::field(special.number, 0, 3) >= first_manual_trigger;
    } else if (const auto found = plain_actions().find(special.number);
               found != plain_actions().end()) {
        action = found->second;
    } else {
        return std::nullopt;
    }
    action.tag = special.args[0];
    return action;
}

std::optional<Action> heretic_action(const Special& special) {
    constexpr int scroll_right = 99;
    constexpr int secret_exit = 105;
    // Doom's specials that do the same: a door that opens and shuts, and stairs of 16.
    constexpr std::pair<int, int> twins[] = {{100, 105}, {106, 100}, {107, 127}};
    if (special.number == scroll_right || special.number == secret_exit)
        return std::nullopt;
    const auto* twin = std::ranges::find(twins, special.number, &std::pair<int, int>::first);
    return doom_action({twin != std::end(twins) ? twin->second : special.number, special.args});
}

// The first argument of each is a tag.
std::optional<Action> hexen_mover(const Special& special) {
    const auto& args = special.args;
    switch (special.number) {
    case 10:  // Door_Close
    case 249: // Door_CloseWaitOpen
        return Action{Kind::door, {ceiling_shuts}};
    case 11: // Door_Open
        return Action{Kind::door, {door_opens}};
    case 12: // Door_Raise
        return Action{Kind::door, {door_opens, ceiling_shuts}};
    case 13: // Door_LockedRaise
        return Action{Kind::door, {door_opens}, numbered_lock(args[3])};
    case 202: // Generic_Door
        return Action{
            Kind::door, {args[2] % 4 < 2 ? door_opens : ceiling_shuts}, numbered_lock(args[4])};
    case 20: // Floor_LowerByValue
        return Action{Kind::floor, {floor_by(-args[2])}};
    case 21: // Floor_LowerToLowest
        return Action{Kind::floor, {floor_drops}};
    case 22: // Floor_LowerToNearest
        return Action{Kind::floor, {floor_to(Goal::next_down)}};
    case 23: // Floor_RaiseByValue
        return Action{Kind::floor, {floor_by(args[2])}};
    case 24: // Floor_RaiseToHighest
        return Action{Kind::floor, {floor_to(Goal::highest)}};
    case 25: // Floor_RaiseToNearest
        return Action{Kind::floor, {floor_to(Goal::next_up)}};
    case 28: // Floor_RaiseAndCrush
        return Action{Kind::floor, {floor_to(Goal::own, Plane::ceiling, -8)}};
    case 35: // Floor_RaiseByValueTimes8
        return Action{Kind::floor, {floor_by(8 * args[2])}};
    case 36: // Floor_LowerByValueTimes8
        return Action{Kind::floor, {floor_by(-8 * args[2])}};
    case 238: // Floor_RaiseToLowestCeiling
        return Action{Kind::floor, {floor_to(Goal::lowest, Plane::ceiling)}};
    case 242: // Floor_LowerToHighest
        return Action{Kind::floor, {floor_to(Goal::highest, Plane::floor, args[2] - 128)}};
    case 40: // Ceiling_LowerByValue
        return Action{Kind::ceiling, {ceiling_by(-args[2])}};
    case 41: // Ceiling_RaiseByValue
        return Action{Kind::ceiling, {ceiling_by(args[2])}};
    case 42: // Ceiling_CrushAndRaise
    case 43: // Ceiling_LowerAndCrush
    case 45: // Ceiling_CrushRaiseAndStay
        return Action{Kind::ceiling, {ceiling_crushes}};
    case 60:  // Plat_PerpetualRaise
    case 207: // Plat_PerpetualRaiseLip
        return Action{Kind::lift, {floor_drops, floor_to(Goal::highest)}};
    case 62:  // Plat_DownWaitUpStay
    case 206: // Plat_DownWaitUpStayLip
        return Action{Kind::lift, {floor_drops}};
    case 63: // Plat_DownByValue
        return Action{Kind::lift, {floor_by(-8 * args[3])}};
    case 64: // Plat_UpWaitDownStay
        return Action{Kind::lift, {floor_to(Goal::highest)}};
    case 65: // Plat_UpByValue
        return Action{Kind::lift, {floor_by(8 * args[3])}};
    default:
        return std::nullopt;
    }
}

std::optional<Action> hexen_action(const Special& special) {
    constexpr int teleport = 70;
    constexpr int teleport_without_fog = 71;
    if (special.number == teleport || special.number == teleport_without_fog)
        return Action{.kind = Kind::teleporter,
                      .tag = special.args[special.number == teleport ? 1 : 2],
                      .thing_id = special.args[0]};
    std::optional<Action> action = hexen_mover(special);
    if (action) {
        action->tag = special.args[0];
        action->is_manual = action->tag == 0;
    }
    return action;
}

} // namespace

Lock numbered_lock(int number) {
    static const std::unordered_map<int, Lock> locks{{1, {1}},
                                                     {2, {2}},
                                                     {3, {4}},
                                                     {4, {8}},
                                                     {5, {16}},
                                                     {6, {32}},
                                                     {129, {any_red}},
                                                     {130, {any_blue}},
                                                     {131, {any_yellow}},
                                                     {132, {any_red}},
                                                     {133, {any_blue}},
                                                     {134, {any_yellow}},
                                                     {100, {any_red | any_blue | any_yellow}},
                                                     {101, {1, 2, 4, 8, 16, 32}},
                                                     {229, {any_red, any_blue, any_yellow}}};
    const auto found = locks.find(number);
    return found == locks.end() ? Lock() : found->second;
}

std::optional<Action> action_of(SpecialSet set, const Special& special) {
    switch (set) {
    case SpecialSet::doom:
        return doom_action(special);
    case SpecialSet::hexen:
        return hexen_action(special);
    case SpecialSet::heretic:
        return heretic_action(special);
    case SpecialSet::strife:
        break;
    }
    return std::nullopt;
}

bool needs_boom(SpecialSet set, int number) {
    if (set == SpecialSet::hexen || set == SpecialSet::strife)
        return false;
    const int last_of_vanilla = set == SpecialSet::heretic ? 107 : 141;
    return number > last_of_vanilla || number == 78 || number == 85;
}

} // namespace mw::doom
