#include "target/doom/standards.hpp"

#include <initializer_list>

namespace mw::doom {
namespace {

struct NumbersOfStandard {
    int first;
    int last;
    DoomStandard standard;
};

DoomStandard standard_among(std::initializer_list<NumbersOfStandard> rows, int number) {
    for (const NumbersOfStandard& row : rows)
        if (number >= row.first && number <= row.last)
            return row.standard;
    return DoomStandard::vanilla;
}

} // namespace

std::string_view name_of(DoomStandard standard) {
    constexpr std::string_view names[] = {"vanilla", "boom", "mbf21", "id24", "zdoom"};
    return names[static_cast<int>(standard)];
}

DoomStandard standard_of_line_special(int special) {
    using enum DoomStandard;
    // MBF's skies, 271 and 272, work at every complevel.
    return standard_among({{78, 78, boom},
                           {85, 85, boom},
                           {142, 269, boom},
                           {271, 272, boom},
                           {1024, 1026, mbf21},
                           {2048, 2098, id24},
                           {0x2F80, 0x7FFF, boom}},
                          special);
}

DoomStandard standard_of_line_flags(int flags) {
    constexpr int passes_use = 512;
    constexpr int left_by_old_editors = 2048; // The ports then clear all of the later flags.
    constexpr int blocks_walkers_or_players = 4096 | 8192;
    if ((flags & left_by_old_editors) != 0)
        return DoomStandard::vanilla;
    if ((flags & blocks_walkers_or_players) != 0)
        return DoomStandard::mbf21;
    return (flags & passes_use) != 0 ? DoomStandard::boom : DoomStandard::vanilla;
}

DoomStandard standard_of_sector_special(int special) {
    using enum DoomStandard;
    return standard_among({{0x20, 0xFFF, boom}, {0x1000, 0x3FFF, mbf21}}, special);
}

DoomStandard standard_of_thing(int type) {
    using enum DoomStandard;
    // The ports have MBF's dog, sceptre and bible, and music changers, at every complevel.
    return standard_among({{888, 888, boom},
                           {2016, 2017, boom},
                           {5001, 5002, boom},
                           {14100, 14164, boom},
                           {0x9000, 0x9035, id24}},
                          type);
}

bool names_id24_lumps(int special) {
    return (special >= 2057 && special <= 2068) || (special >= 2075 && special <= 2081) ||
           (special >= 2087 && special <= 2098);
}

} // namespace mw::doom
