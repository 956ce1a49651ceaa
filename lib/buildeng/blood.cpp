#include "buildeng/blood.hpp"

namespace mw::build::blood {
namespace {

// An extra record is a string of bits, the lowest first.
class BitFields {
public:
    explicit BitFields(ByteView record) : record_(record) {}

    bool flag(std::size_t bit) const {
        return bit / 8 < record_.size() && (record_[bit / 8] >> bit % 8 & 1) != 0;
    }

    std::int32_t number(std::size_t first, int width) const {
        std::uint32_t value = 0;
        for (int bit = 0; bit < width; ++bit)
            value |= std::uint32_t{flag(first + bit)} << bit;
        return static_cast<std::int32_t>(value);
    }

    std::int32_t signed_number(std::size_t first, int width) const {
        return number(first, width) << (32 - width) >> (32 - width);
    }

private:
    ByteView record_;
};

// The first bit of each field. The ways to work the object follow its push flag.
struct TriggerLayout {
    int tx;
    int rx;
    int command;
    int key;
    int push;
    int ways_to_work;
};

Trigger read_trigger(const BitFields& bits, const TriggerLayout& at) {
    return {.state = bits.flag(14),
            .tx = bits.number(at.tx, 10),
            .rx = bits.number(at.rx, 10),
            .command = bits.number(at.command, 8),
            .key = bits.number(at.key, 3),
            .is_pushed = bits.flag(at.push),
            .is_worked = bits.number(at.push, at.ways_to_work) != 0};
}

} // namespace

XSector read_xsector(ByteView record) {
    const BitFields bits(record);
    XSector sector{read_trigger(bits, {48, 64, 74, 183, 186, 6})};
    sector.is_pushed |= bits.flag(191); // Through its walls.
    sector.data = bits.number(32, 16);
    sector.light = {.amplitude = bits.signed_number(110, 8),
                    .frequency = bits.number(118, 8),
                    .phase = bits.number(128, 8),
                    .wave = bits.number(136, 4),
                    .always = bits.flag(140),
                    .on_floor = bits.flag(141),
                    .on_ceiling = bits.flag(142),
                    .on_walls = bits.flag(143),
                    .is_coloured = bits.flag(192)};
    sector.underwater = bits.flag(156);
    sector.ceiling = {bits.number(224, 32), bits.number(256, 32)};
    sector.floor = {bits.number(288, 32), bits.number(320, 32)};
    return sector;
}

XWall read_xwall(ByteView record) {
    const BitFields bits(record);
    return {read_trigger(bits, {48, 64, 74, 130, 133, 3}), bits.signed_number(32, 16)};
}

XSprite read_xsprite(ByteView record) {
    const BitFields bits(record);
    XSprite sprite{read_trigger(bits, {32, 42, 52, 107, 110, 7})};
    sprite.data1 = bits.signed_number(128, 16);
    sprite.data2 = bits.signed_number(144, 16);
    sprite.data3 = bits.signed_number(160, 16);
    sprite.data4 = bits.number(194, 16);
    sprite.dropped_item = bits.number(96, 8);
    sprite.absent_on_skills = bits.number(119, 5);
    sprite.absent_in_single_play = bits.flag(124);
    return sprite;
}

} // namespace mw::build::blood
