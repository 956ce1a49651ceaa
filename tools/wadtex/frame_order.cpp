#include "frame_order.hpp"

namespace mw::wadtex {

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

std::vector<Wall> FrameOrder::arranged(std::vector<Wall> walls) const {
    Names names;
    std::vector<TextureKind> lists;
    for (const Wall& wall : walls) {
        names.push_back(wall.name());
        lists.push_back(wall.texture.kind);
    }
    std::vector<Wall> result;
    for (const Move move : arrange(names))
        result.emplace_back(std::move(walls[move.from])).texture.kind = lists[move.beside];
    return result;
}

std::vector<Flat> FrameOrder::arranged(std::span<const Flat> flats) const {
    Names names;
    for (const Flat& flat : flats)
        names.push_back(flat.name);
    std::vector<Flat> result;
    for (const Move move : arrange(names))
        result.push_back(flats[move.from]);
    return result;
}

} // namespace mw::wadtex
