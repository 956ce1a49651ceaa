#include "game/doom/sprite_table.hpp"

namespace mw::doom {
namespace {

SpriteUse use_spelt(const Lump& lump, std::size_t at) {
    constexpr std::string_view rotations = "0123456789ABCDEFG";
    const std::string_view name = lump.name.text();
    const std::size_t rotation = at + 1 < name.size() ? rotations.find(name[at + 1]) : name.npos;
    return {&lump, at < name.size() ? name[at] - 'A' : -1,
            rotation == name.npos ? -1 : static_cast<int>(rotation), at > sprite_name_length};
}

} // namespace

SpriteTable::SpriteTable(std::span<const Wad> wads) {
    constexpr std::size_t second_use = sprite_name_length + 2;
    for (const Wad& wad : wads)
        for (const Lump& lump : wad.lumps()) {
            const std::string_view name = lump.name.text();
            if (lump.section != Section::sprites || name.size() < sprite_name_length)
                continue;
            std::vector<SpriteUse>& uses = uses_[name.substr(0, sprite_name_length)];
            uses.push_back(use_spelt(lump, sprite_name_length));
            frames_.insert(name.substr(0, sprite_name_length + 1));
            if (name.size() > second_use) {
                uses.push_back(use_spelt(lump, second_use));
                const std::string frame =
                    std::string(name.substr(0, sprite_name_length)) + name[second_use];
                frames_.insert(std::string_view(frame));
            }
        }
}

std::span<const SpriteUse> SpriteTable::uses(LumpName sprite) const {
    const auto found = uses_.find(sprite);
    return found != uses_.end() ? std::span(found->second) : std::span<const SpriteUse>();
}

} // namespace mw::doom
