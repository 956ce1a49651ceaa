#include "game/doom/tables/frame_order.hpp"

#include <algorithm>

namespace mw::doom {

bool FrameOrder::require(const Names& frames) {
    if (frames.empty())
        return true;
    // A frame that already leads up to the first would close a loop.
    NameSet passed;
    for (auto link = previous_.find(frames.front()); link != previous_.end();
         link = previous_.find(link->second))
        passed.insert(link->second);
    const auto contradicts = [](const NameMap<LumpName>& links, LumpName from, LumpName to) {
        const auto link = links.find(from);
        return link != links.end() && link->second != to;
    };
    passed.insert(frames.front());
    for (std::size_t i = 1; i < frames.size(); ++i)
        if (!passed.insert(frames[i]).second || contradicts(next_, frames[i - 1], frames[i]) ||
            contradicts(previous_, frames[i], frames[i - 1]))
            return false;

    for (std::size_t i = 1; i < frames.size(); ++i) {
        next_[frames[i - 1]] = frames[i];
        previous_[frames[i]] = frames[i - 1];
    }
    return true;
}

LumpName FrameOrder::head_of(LumpName frame) const {
    while (previous_.contains(frame))
        frame = previous_.at(frame);
    return frame;
}

std::vector<FrameOrder::Move> FrameOrder::arrange(const Names& names) const {
    NameMap<std::size_t> waiting; // Frames that have not been placed.
    for (std::size_t place = 0; place < names.size(); ++place)
        if (next_.contains(names[place]) || previous_.contains(names[place]))
            waiting.emplace(names[place], place);

    std::vector<Move> moves;
    std::vector<bool> moved(names.size());
    for (std::size_t place = 0; place < names.size(); ++place) {
        if (moved[place])
            continue;
        if (!waiting.contains(names[place])) {
            moves.push_back({place, place});
            continue;
        }
        for (LumpName frame = head_of(names[place]);; frame = next_.at(frame)) {
            if (const auto found = waiting.extract(frame)) {
                moves.push_back({found.mapped(), place});
                moved[found.mapped()] = true;
            }
            if (!next_.contains(frame))
                break;
        }
    }
    return moves;
}

std::vector<TableEntry> FrameOrder::arranged(std::vector<TableEntry> walls) const {
    Names names;
    std::vector<TextureKind> lists;
    for (const TableEntry& wall : walls) {
        names.push_back(wall.name());
        lists.push_back(wall.texture.kind);
    }
    std::vector<TableEntry> result;
    for (const Move move : arrange(names))
        result.emplace_back(std::move(walls[move.from])).texture.kind = lists[move.beside];
    return result;
}

std::vector<std::size_t> FrameOrder::arranged(const Names& names) const {
    std::vector<std::size_t> places;
    for (const Move move : arrange(names))
        places.push_back(move.from);
    return places;
}

std::vector<Names> FrameOrder::chains_broken_in(const Names& names) const {
    std::vector<Names> chains;
    const std::vector<Move> moves = arrange(names);
    for (auto start = moves.begin(); start != moves.end();) {
        const auto end = std::find_if(start, moves.end(),
                                      [&](Move move) { return move.beside != start->beside; });
        if (std::adjacent_find(start, end, [](Move a, Move b) { return a.from + 1 != b.from; }) !=
            end)
            std::transform(start, end, back_inserter(chains.emplace_back()),
                           [&](Move move) { return names[move.from]; });
        start = end;
    }
    return chains;
}

} // namespace mw::doom
