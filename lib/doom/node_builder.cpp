#include "doom/nodes.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

using Segs = std::vector<Seg>;

// A point this near to a partition is on it.
constexpr double hair = 1.0 / 1024;
// More segs than this are halved along an axis, which keeps the tree shallow at little cost.
constexpr std::size_t few_segs = 24;

enum class SegSide { right, left, across };

struct Partition {
    Vec2 origin;
    Vec2 direction; // Of length 1.

    static Partition along(const Seg& seg) {
        return {seg.start, (seg.end - seg.start) * (1 / length(seg.end - seg.start))};
    }
    double rightward(Vec2 point) const { return cross(point - origin, direction); }

    SegSide side_of(const Seg& seg) const {
        const auto [low, high] = std::minmax({rightward(seg.start), rightward(seg.end)});
        if (low < -hair)
            return high > hair ? SegSide::across : SegSide::left;
        // One that lies on the partition goes to the side that it faces.
        return high > hair || dot(seg.end - seg.start, direction) > 0 ? SegSide::right
                                                                      : SegSide::left;
    }
};

struct SideCounts {
    int right = 0;
    int left = 0;
    int across = 0;

    SideCounts(const Partition& partition, const Segs& segs) {
        for (const Seg& seg : segs) {
            const SegSide side = partition.side_of(seg);
            ++(side == SegSide::right ? right : side == SegSide::left ? left : across);
        }
    }
    int cost() const { return std::abs(right - left) + 4 * across; }
};

Bounds bounds_of(const Segs& segs) {
    Bounds bounds;
    for (const Seg& seg : segs) {
        bounds.add(seg.start);
        bounds.add(seg.end);
    }
    return bounds;
}

// Through the median corner, if that leaves each side well short of the whole.
std::optional<Partition> halving_partition(const Segs& segs) {
    std::optional<Partition> best;
    int lowest_cost = static_cast<int>(segs.size());
    std::vector<double> places(segs.size());
    for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}}) {
        std::ranges::transform(segs, places.begin(),
                               [&](const Seg& seg) { return dot(seg.start, axis); });
        const auto median = places.begin() + std::ssize(places) / 2;
        std::ranges::nth_element(places, median);
        const Partition partition{axis * *median, quarter_turn(axis)};
        if (const int cost = SideCounts(partition, segs).cost(); cost < lowest_cost) {
            best = partition;
            lowest_cost = cost;
        }
    }
    return best;
}

// The best of the first few segs that have another behind them; none if the segs are convex.
std::optional<Partition> seg_partition(const Segs& segs) {
    constexpr std::size_t candidates = 4;
    const std::size_t stride = (segs.size() + candidates - 1) / candidates;
    std::optional<Partition> best;
    int lowest_cost = INT32_MAX;
    for (std::size_t first = 0; first < stride && !best; ++first)
        for (std::size_t i = (first + stride / 2) % stride; i < segs.size(); i += stride) {
            const Partition partition = Partition::along(segs[i]);
            const SideCounts counts(partition, segs);
            if (counts.left + counts.across > 0 && counts.right > 0 &&
                counts.cost() < lowest_cost) {
                best = partition;
                lowest_cost = counts.cost();
            }
        }
    return best;
}

std::array<Segs, 2> divide(const Segs& segs, const Partition& partition) {
    std::array<Segs, 2> halves;
    for (Segs& half : halves)
        half.reserve(segs.size() * 2 / 3 + 1);
    for (const Seg& seg : segs) {
        if (const SegSide side = partition.side_of(seg); side != SegSide::across) {
            halves[static_cast<int>(side)].push_back(seg);
            continue;
        }
        const double before = partition.rightward(seg.start);
        const Vec2 way = (seg.end - seg.start) * (before / (before - partition.rightward(seg.end)));
        const Vec2 cut = seg.start + way;
        halves[before > 0 ? 0 : 1].emplace_back(seg).end = cut;
        Seg& rest = halves[before > 0 ? 1 : 0].emplace_back(seg);
        rest.start = cut;
        rest.offset += length(way);
    }
    return halves;
}

Segs whole_sides(const Map& map) {
    Segs segs;
    for (int index = 0; index < std::ssize(map.lines); ++index) {
        const Linedef& line = map.lines[index];
        if (!map.is_sound(line))
            continue;
        const Vec2 start = map.vertices[line.start];
        const Vec2 end = map.vertices[line.end];
        if (length(end - start) < hair)
            continue;
        const double turns = turns_of(end - start);
        segs.push_back({start, end, 0, angle_of(turns), index, 0});
        if (map.is_sound_side(line.sides[1]))
            segs.push_back({end, start, 0, angle_of(turns + 0.5), index, 1});
    }
    return segs;
}

// Segs that are yet to become a branch, and where it will hang.
struct PendingBranch {
    Segs segs;
    std::optional<int> parent;
    int side = 0;
};

} // namespace

NodeTree build_nodes(const Map& map, const Origin& origin) {
    NodeTree tree;
    std::vector<PendingBranch> pending{{whole_sides(map)}};
    if (pending[0].segs.empty())
        return tree;
    // Real maps pass each seg down some twenty levels.
    std::int64_t effort_left = 400 * std::ssize(pending[0].segs) + 1'000'000;

    while (!pending.empty()) {
        const PendingBranch next = std::move(pending.back());
        pending.pop_back();
        const Segs& segs = next.segs;
        if ((effort_left -= std::ssize(segs)) < 0)
            fail(origin, "its lines cross each other too often to be put in order");

        auto partition = segs.size() > few_segs ? halving_partition(segs) : std::nullopt;
        if (!partition)
            partition = seg_partition(segs);
        const int index = partition ? tree.nodes.size() : tree.subsectors.size();
        (next.parent ? tree.nodes[*next.parent].branches[next.side]
                     : tree.root) = {index, !partition, bounds_of(segs)};
        if (partition) {
            tree.nodes.push_back({partition->origin, partition->direction});
            std::array<Segs, 2> halves = divide(segs, *partition);
            for (const int side : {0, 1})
                pending.push_back({std::move(halves[side]), index, side});
        } else {
            const int sector = map.sides[map.lines[segs[0].line].sides[segs[0].side]].sector;
            tree.subsectors.push_back({int(tree.segs.size()), int(segs.size()), sector});
            tree.segs.insert(tree.segs.end(), segs.begin(), segs.end());
        }
    }
    return tree;
}

} // namespace mw::doom
