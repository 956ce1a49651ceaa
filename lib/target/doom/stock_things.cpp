#include "target/doom/stock_tables.hpp"

namespace mw::doom {
namespace {

struct StockThings : ThingFlag {
    static constexpr int monster = solid | shootable | count_kill;
    static constexpr int flying = no_gravity | floats;
    static constexpr int projectile = no_blockmap | no_gravity | drop_off | missile;
    static constexpr int hanging = spawn_ceiling | no_gravity;

    // Its number; then its type, radius and height in whole units, flags, frames, sounds, health
    // (unless that is the usual 1000), pain chance and speed.
    struct Row {
        int number;
        ThingInfo thing;
    };

    // clang-format off
    static constexpr Row of_vanilla[] = {
        {1, {-1, 16, 56, solid | shootable | drop_off | pickup | not_deathmatch,
              {149, 150, 156, 0, 154, 158, 165}, {0, 0, 25, 57}, 100, 255}},
        {2, {3004, 20, 56, monster, {174, 176, 187, 0, 184, 189, 194, 203},
              {36, 1, 27, 59, 75}, 20, 200, 8}},
        {3, {9, 20, 56, monster, {207, 209, 220, 0, 217, 222, 227, 236},
              {37, 0, 27, 60, 75}, 30, 170, 8}},
        {4, {64, 20, 56, monster, {241, 243, 269, 0, 255, 271}, {48, 0, 28, 71, 80}, 700, 10, 15}},
        {5, {-1, 20, 16, no_blockmap | no_gravity, {281}}},
        {6, {66, 20, 56, monster, {321, 323, 343, 335, 339, 345, 0, 351},
              {106, 0, 27, 74, 105}, 300, 100, 10}},
        {7, {-1, 11, 8, projectile, {316, 0, 0, 0, 0, 318}, {107, 0, 0, 82}, 1000, 0, 10}},
        {8, {-1, 20, 16, no_blockmap | no_gravity, {311}}},
        {9, {67, 48, 64, monster, {362, 364, 386, 0, 376, 388, 0, 398},
              {49, 0, 29, 100, 75}, 600, 80, 8}},
        {10, {-1, 6, 8, projectile, {357, 0, 0, 0, 0, 359}, {16, 0, 0, 17}, 1000, 0, 20}},
        {11, {65, 20, 56, monster, {406, 408, 420, 0, 416, 422, 429, 435},
              {37, 0, 27, 60, 75}, 70, 170, 8}},
        {12, {3001, 20, 56, monster, {442, 444, 455, 452, 452, 457, 462, 470},
              {39, 0, 27, 62, 76}, 60, 200, 8}},
        {13, {3002, 30, 56, monster, {475, 477, 488, 485, 0, 490, 0, 496},
              {41, 52, 26, 64, 77}, 150, 180, 10}},
        {14, {58, 30, 56, monster | shadow, {475, 477, 488, 485, 0, 490, 0, 496},
              {41, 52, 26, 64, 77}, 150, 180, 10}},
        {15, {3005, 31, 56, flying | monster, {502, 503, 507, 0, 504, 510, 0, 516},
              {42, 0, 26, 65, 77}, 400, 128, 8}},
        {16, {3003, 24, 64, monster, {527, 529, 540, 537, 537, 542, 0, 549},
              {43, 0, 26, 67, 77}, 1000, 50, 8}},
        {17, {-1, 6, 8, projectile, {522, 0, 0, 0, 0, 524}, {16, 0, 0, 17}, 1000, 0, 15}},
        {18, {69, 24, 64, monster, {556, 558, 569, 566, 566, 571, 0, 578},
              {47, 0, 26, 72, 77}, 500, 50, 8}},
        {19, {3006, 16, 56, flying | solid | shootable, {585, 587, 593, 0, 589, 595},
              {0, 51, 26, 17, 77}, 100, 256, 8}},
        {20, {7, 128, 100, monster, {601, 603, 619, 0, 615, 621},
              {45, 2, 26, 69, 77}, 3000, 40, 12}},
        {21, {68, 64, 64, monster, {632, 634, 651, 0, 647, 653, 0, 660},
              {46, 0, 26, 70, 78}, 500, 128, 12}},
        {22, {16, 40, 110, monster, {674, 676, 690, 0, 684, 691},
              {44, 0, 26, 68, 77}, 4000, 20, 16}},
        {23, {71, 31, 56, flying | monster, {701, 702, 712, 0, 708, 714, 0, 720},
              {50, 0, 30, 73, 77}, 400, 128, 8}},
        {24, {84, 20, 56, monster, {726, 728, 742, 0, 736, 744, 749, 758},
              {101, 0, 27, 102, 75}, 50, 170, 8}},
        {25, {72, 16, 72, hanging | monster, {763, 0, 776, 0, 0, 764}, {0, 0, 103, 104}, 100, 256}},
        {26, {88, 16, 16, solid | shootable, {778, 0, 779, 0, 0, 780}, {0, 0, 97, 98}, 250, 255}},
        {27, {89, 20, 32, no_blockmap | no_sector, {784, 785}}},
        {28, {87, 20, 32, no_blockmap | no_sector, {}}},
        {29, {-1, 6, 32, projectile | no_clip, {787}, {94, 0, 0, 17}, 1000, 0, 10}},
        {30, {-1, 20, 16, no_blockmap | no_gravity, {791}}},
        {31, {2035, 10, 42, solid | shootable | no_blood, {806, 0, 0, 0, 0, 808},
              {0, 0, 0, 82}, 20}},
        {32, {-1, 6, 8, projectile, {97, 0, 0, 0, 0, 99}, {16, 0, 0, 17}, 1000, 0, 10}},
        {33, {-1, 6, 8, projectile, {102, 0, 0, 0, 0, 104}, {16, 0, 0, 17}, 1000, 0, 10}},
        {34, {-1, 11, 8, projectile, {114, 0, 0, 0, 0, 127}, {14, 0, 0, 82}, 1000, 0, 20}},
        {35, {-1, 13, 8, projectile, {107, 0, 0, 0, 0, 109}, {8, 0, 0, 17}, 1000, 0, 25}},
        {36, {-1, 13, 8, projectile, {115, 0, 0, 0, 0, 117}, {0, 0, 0, 15}, 1000, 0, 25}},
        {37, {-1, 13, 8, projectile, {667, 0, 0, 0, 0, 669}, {8, 0, 0, 17}, 1000, 0, 25}},
        {38, {-1, 20, 16, no_blockmap | no_gravity, {93}}},
        {39, {-1, 20, 16, no_blockmap, {90}}},
        {40, {-1, 20, 16, no_blockmap | no_gravity, {130}}},
        {41, {-1, 20, 16, no_blockmap | no_gravity, {142}}},
        {42, {14, 20, 16, no_blockmap | no_sector, {}}},
        {43, {-1, 20, 16, no_blockmap | no_gravity, {123}}},
        {44, {2018, 20, 16, special, {802}}},
        {45, {2019, 20, 16, special, {804}}},
        {46, {2014, 20, 16, special | count_item, {816}}},
        {47, {2015, 20, 16, special | count_item, {822}}},
        {48, {5, 20, 16, special | not_deathmatch, {828}}},
        {49, {13, 20, 16, special | not_deathmatch, {830}}},
        {50, {6, 20, 16, special | not_deathmatch, {832}}},
        {51, {39, 20, 16, special | not_deathmatch, {838}}},
        {52, {38, 20, 16, special | not_deathmatch, {836}}},
        {53, {40, 20, 16, special | not_deathmatch, {834}}},
        {54, {2011, 20, 16, special, {840}}},
        {55, {2012, 20, 16, special, {841}}},
        {56, {2013, 20, 16, special | count_item, {842}}},
        {57, {2022, 20, 16, special | count_item, {848}}},
        {58, {2023, 20, 16, special | count_item, {852}}},
        {59, {2024, 20, 16, special | count_item, {853}}},
        {60, {2025, 20, 16, special, {861}}},
        {61, {2026, 20, 16, special | count_item, {862}}},
        {62, {2045, 20, 16, special | count_item, {868}}},
        {63, {83, 20, 16, special | count_item, {857}}},
        {64, {2007, 20, 16, special, {870}}},
        {65, {2048, 20, 16, special, {871}}},
        {66, {2010, 20, 16, special, {872}}},
        {67, {2046, 20, 16, special, {873}}},
        {68, {2047, 20, 16, special, {874}}},
        {69, {17, 20, 16, special, {875}}},
        {70, {2008, 20, 16, special, {876}}},
        {71, {2049, 20, 16, special, {877}}},
        {72, {8, 20, 16, special, {878}}},
        {73, {2006, 20, 16, special, {879}}},
        {74, {2002, 20, 16, special, {880}}},
        {75, {2005, 20, 16, special, {881}}},
        {76, {2003, 20, 16, special, {882}}},
        {77, {2004, 20, 16, special, {883}}},
        {78, {2001, 20, 16, special, {884}}},
        {79, {82, 20, 16, special, {885}}},
        {80, {85, 16, 16, solid, {959}}},
        {81, {86, 16, 16, solid, {963}}},
        {82, {2028, 16, 16, solid, {886}}},
        {83, {30, 16, 16, solid, {907}}},
        {84, {31, 16, 16, solid, {908}}},
        {85, {32, 16, 16, solid, {909}}},
        {86, {33, 16, 16, solid, {910}}},
        {87, {37, 16, 16, solid, {913}}},
        {88, {36, 16, 16, solid, {924}}},
        {89, {41, 16, 16, solid, {917}}},
        {90, {42, 16, 16, solid, {921}}},
        {91, {43, 16, 16, solid, {914}}},
        {92, {44, 16, 16, solid, {926}}},
        {93, {45, 16, 16, solid, {930}}},
        {94, {46, 16, 16, solid, {934}}},
        {95, {55, 16, 16, solid, {938}}},
        {96, {56, 16, 16, solid, {942}}},
        {97, {57, 16, 16, solid, {946}}},
        {98, {47, 16, 16, solid, {906}}},
        {99, {48, 16, 16, solid, {916}}},
        {100, {34, 20, 16, 0, {911}}},
        {101, {35, 16, 16, solid, {912}}},
        {102, {49, 16, 68, hanging | solid, {888}}},
        {103, {50, 16, 84, hanging | solid, {902}}},
        {104, {51, 16, 84, hanging | solid, {903}}},
        {105, {52, 16, 68, hanging | solid, {904}}},
        {106, {53, 16, 52, hanging | solid, {905}}},
        {107, {59, 20, 84, hanging, {902}}},
        {108, {60, 20, 68, hanging, {904}}},
        {109, {61, 20, 52, hanging, {903}}},
        {110, {62, 20, 52, hanging, {905}}},
        {111, {63, 20, 68, hanging, {888}}},
        {112, {22, 20, 16, 0, {515}}},
        {113, {15, 20, 16, 0, {164}}},
        {114, {18, 20, 16, 0, {193}}},
        {115, {21, 20, 16, 0, {495}}},
        {116, {23, 20, 16, 0, {600}}},
        {117, {20, 20, 16, 0, {461}}},
        {118, {19, 20, 16, 0, {226}}},
        {119, {10, 20, 16, 0, {173}}},
        {120, {12, 20, 16, 0, {173}}},
        {121, {28, 16, 16, solid, {894}}},
        {122, {24, 20, 16, 0, {895}}},
        {123, {27, 16, 16, solid, {896}}},
        {124, {29, 16, 16, solid, {897}}},
        {125, {25, 16, 16, solid, {899}}},
        {126, {26, 16, 16, solid, {900}}},
        {127, {54, 32, 16, solid, {915}}},
        {128, {70, 16, 16, solid, {813}}},
        {129, {73, 16, 88, hanging | solid, {950}}},
        {130, {74, 16, 88, hanging | solid, {951}}},
        {131, {75, 16, 64, hanging | solid, {952}}},
        {132, {76, 16, 64, hanging | solid, {953}}},
        {133, {77, 16, 64, hanging | solid, {954}}},
        {134, {78, 16, 64, hanging | solid, {955}}},
        {135, {79, 20, 16, no_blockmap, {956}}},
        {136, {80, 20, 16, no_blockmap, {957}}},
        {137, {81, 20, 16, no_blockmap, {958}}},
    };
    static constexpr Row of_ports[] = {
        {138, {5001, 0, 0, no_blockmap, {967}}},
        {139, {5002, 0, 0, no_blockmap, {967}}},
        {140, {888, 12, 28, monster, {972, 974, 985, 982, 0, 987, 0, 993},
              {109, 110, 113, 112, 111}, 500, 180, 10}},
        {141, {-1, 13, 8, projectile | bounces, {1042, 0, 0, 0, 0, 1044},
              {8, 0, 0, 17}, 1000, 0, 25}},
        {142, {-1, 6, 8, projectile | bounces, {1049, 0, 0, 0, 0, 1051},
              {8, 0, 0, 17}, 1000, 0, 25}},
        {143, {2016, 10, 16, special | count_item, {1054}}},
        {144, {2017, 20, 10, special | count_item, {1055}}},
        {145, {14164, 0, 0, no_blockmap, {967}}},
    };
    // clang-format on
};

constexpr int usual_health = 1000;

// The zombies, and the clip, shotgun or chaingun that each leaves.
constexpr std::pair<int, int> stock_drops[] = {{2, 64}, {3, 78}, {11, 74}, {24, 64}};

constexpr WeaponInfo stock_weapons[] = {
    {WeaponInfo::no_ammo, {4, 3, 2, 5, 0}},
    {0, {12, 11, 10, 13, 17}},
    {1, {20, 19, 18, 21, 30}},
    {0, {51, 50, 49, 52, 55}},
    {3, {59, 58, 57, 60, 63}, 1, WeaponInfo::no_autofire},
    {2, {76, 75, 74, 77, 79}},
    {2, {83, 82, 81, 84, 88}, 40, WeaponInfo::no_autofire},
    {WeaponInfo::no_ammo, {70, 69, 67, 71, 0}},
    {1, {34, 33, 32, 35, 47}, 2},
};

void add_rows(Info& info, std::span<const StockThings::Row> rows) {
    for (const StockThings::Row& row : rows) {
        ThingInfo& thing = info.things[row.number] = row.thing;
        thing.radius *= fixed_unit;
        thing.height *= fixed_unit;
        if (thing.has(ThingFlag::missile))
            thing.speed *= fixed_unit;
        if (thing.health == 0)
            thing.health = usual_health;
    }
}

} // namespace

void add_stock_things(Info& info, bool of_ports) {
    add_rows(info, StockThings::of_vanilla);
    if (of_ports)
        add_rows(info, StockThings::of_ports);
    for (const auto& [zombie, item] : stock_drops)
        info.things.at(zombie).dropped_item = item;
    for (const WeaponInfo& weapon : stock_weapons)
        info.weapons.emplace(std::ssize(info.weapons), weapon);
}

} // namespace mw::doom
