#pragma once

#include "support/doom_maps.hpp"

#include <map>

// Doom maps made of boxes, for tests of how a map plays.
namespace mw::test {

struct DoomRoom {
    int floor = 0;
    int ceiling = 384;
    int special = 0;
    int tag = 0;
};

inline constexpr DoomRoom shut_door{.ceiling = 0};

// The edges that two boxes share become two-sided lines. Add every box before asking for a line.
class DoomHall {
public:
    // Rooms 256 wide, each of some length, in a row from x = 0 eastward. The player is thing 0.
    DoomHall(std::initializer_list<std::pair<int, DoomRoom>> rooms) {
        for (const auto& [length, room] : rooms) {
            box(east_, 0, east_ + length, 256, room);
            east_ += length;
        }
        thing(1, 64, 128);
    }

    void box(double west, double south, double east, double north, DoomRoom room = {}) {
        boxes_.push_back({{{west, south}, {west, north}, {east, north}, {east, south}}});
        map_.sectors.push_back({{room.floor, room.ceiling}, "FLOOR", "CEILING", 255, room.special});
        if (room.tag != 0)
            map_.sectors.back().tags = {room.tag};
    }

    doom::Thing& thing(int type, double x, double y, int skills = doom::Thing::every_skill) {
        return map_.things.emplace_back(
            doom::Thing{.position = {x, y}, .type = type, .skills = skills});
    }
    // Another start of player 1, before the player's own.
    void doll(double x, double y) {
        map_.things.insert(map_.things.begin(), {.position = {x, y}, .type = 1});
    }

    // Gives the line between two corners a special, and turns it so that its front is on the right.
    int line(Vec2 from, Vec2 to, int special, int tag = 0, int flags = 0) {
        const int start = add_vertex(map(), from);
        const int end = add_vertex(map_, to);
        const auto found = std::ranges::find_if(map_.lines, [&](const doom::Linedef& one) {
            return std::minmax(one.start, one.end) == std::minmax(start, end);
        });
        doom::Linedef& one = map_.lines.at(found - map_.lines.begin());
        if (one.start != start && one.sides[1] != doom::no_side) {
            std::swap(one.start, one.end);
            std::swap(one.sides[0], one.sides[1]);
        }
        one.special = {special, {tag}};
        one.flags |= flags;
        return static_cast<int>(found - map_.lines.begin());
    }
    // The line across the row at x, facing the start.
    int across(double x, int special, int tag = 0, int flags = 0) {
        return line({x, 256}, {x, 0}, special, tag, flags);
    }
    // Both faces of the door from x to x + 16.
    int door(double x, int special) {
        line({x + 16, 0}, {x + 16, 256}, special);
        return across(x, special);
    }
    int exit() { return across(east_, 11); }

    doom::Map& map() {
        if (map_.lines.empty())
            join_boxes();
        return map_;
    }

private:
    using Corner = std::pair<double, double>;

    // The corners that lie on an edge, in order.
    std::vector<Corner> corners_on(Corner a, Corner b) const {
        std::set<Corner> on;
        for (const auto& box : boxes_)
            for (const Corner& corner : box)
                if ((a.first == b.first ? corner.first == a.first : corner.second == a.second) &&
                    corner >= std::min(a, b) && corner <= std::max(a, b))
                    on.insert(corner);
        return a < b ? std::vector(on.begin(), on.end()) : std::vector(on.rbegin(), on.rend());
    }

    void join_boxes() {
        std::map<std::pair<Corner, Corner>, int> owners;
        for (int sector = 0; sector < std::ssize(boxes_); ++sector)
            for (int i = 0; i < 4; ++i) {
                const auto on = corners_on(boxes_[sector][i], boxes_[sector][(i + 1) % 4]);
                for (std::size_t next = 1; next < on.size(); ++next)
                    owners[{on[next - 1], on[next]}] = sector;
            }
        for (const auto& [edge, sector] : owners) {
            const Vec2 from{edge.first.first, edge.first.second};
            const Vec2 to{edge.second.first, edge.second.second};
            if (const auto behind = owners.find({edge.second, edge.first}); behind == owners.end())
                add_line(map_, from, to, sector);
            else if (sector < behind->second)
                add_line(map_, from, to, sector, behind->second);
        }
    }

    std::vector<std::array<Corner, 4>> boxes_;
    doom::Map map_;
    int east_ = 0;
};

} // namespace mw::test
