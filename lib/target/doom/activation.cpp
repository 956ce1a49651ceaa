#include "target/doom/activation.hpp"

#include "target/doom/generalised.hpp"

#include <algorithm>
#include <initializer_list>
#include <unordered_map>
#include <vector>

namespace mw::doom {
namespace {

bool is_among(int number, std::initializer_list<int> numbers) {
    return std::ranges::find(numbers, number) != numbers.end();
}

std::unordered_map<int, Activation> plain_activations() {
    constexpr bool again = true;
    const std::pair<Activation, std::vector<int>> rows[] = {
        {{Activation::walk},
         {2,   3,   4,   5,   6,   8,   10,  12,  13,  16,  17,  19,  22,  25,  30,
          35,  36,  37,  38,  39,  40,  44,  52,  53,  54,  56,  57,  58,  59,  100,
          104, 108, 109, 110, 119, 121, 124, 125, 130, 141, 142, 143, 144, 145, 146,
          153, 199, 200, 207, 219, 227, 231, 235, 239, 243, 262, 264, 266, 268}},
        {{Activation::walk, again},
         {72,  73,  74,  75,  76,  77,  79,  80,  81,  82,  83,  84,  86,  87,  88,
          89,  90,  91,  92,  93,  94,  95,  96,  97,  98,  105, 106, 107, 120, 126,
          128, 129, 147, 148, 149, 150, 151, 152, 154, 155, 156, 157, 201, 202, 208,
          212, 220, 228, 232, 236, 240, 244, 256, 257, 263, 265, 267, 269}},
        {{Activation::use},
         {7,   9,   11,  14,  15,  18,  20,  21,  23,  29,  31,  32,  33,  34,  41,  49,
          50,  51,  55,  71,  101, 102, 103, 111, 112, 113, 118, 122, 127, 131, 133, 135,
          137, 140, 158, 159, 160, 161, 162, 163, 164, 165, 166, 167, 168, 169, 170, 171,
          172, 173, 174, 175, 189, 203, 204, 209, 221, 229, 233, 237, 241}},
        {{Activation::use, again},
         {1,   26,  27,  28,  42,  43,  45,  60,  61,  62,  63,  64,  65,  66,  67,
          68,  69,  70,  78,  99,  114, 115, 116, 117, 123, 132, 134, 136, 138, 139,
          176, 177, 178, 179, 180, 181, 182, 183, 184, 185, 186, 187, 188, 190, 191,
          192, 193, 194, 195, 196, 205, 206, 210, 211, 222, 230, 234, 238, 258, 259}},
        {{Activation::shot}, {24, 47, 197, 198}},
        {{Activation::shot, again}, {46}},
    };
    std::unordered_map<int, Activation> table;
    for (const auto& [activation, numbers] : rows)
        for (const int number : numbers)
            table[number] = activation;
    for (const int number :
         {1, 4, 10, 39, 46, 88, 97, 174, 195, 207, 208, 209, 210, 243, 244, 262, 263})
        table[number].by_monsters = true;
    for (const int number : {125, 126, 264, 265, 266, 267, 268, 269}) {
        table[number].by_monsters = true;
        table[number].by_players = false;
    }
    return table;
}

bool monsters_set_off(int number) {
    using namespace generalised;
    if (number >= ceilings) // With a change of flat, the bit chooses its model.
        return field(number, 5, 1) != 0 && field(number, 10, 2) == 0;
    if (number >= doors)
        return field(number, 7, 1) != 0;
    return number < locked_doors && field(number, 5, 1) != 0;
}

// From 32 up, a sector's special is Boom's and MBF21's set of bits.
constexpr int secret_bit = 0x80;
constexpr int damage_bits = 0x60;
constexpr int deadly_bit = 0x1000;
constexpr int exit_bit = 0x40;
constexpr int kills_monsters_bit = 0x2000;

} // namespace

std::optional<Activation> activation_of(int special) {
    if (generalised::holds(special)) {
        constexpr Activation::Way ways[] = {Activation::walk, Activation::use, Activation::shot,
                                            Activation::use};
        return Activation{.way = ways[generalised::field(special, 1, 2)],
                          .is_repeatable = generalised::field(special, 0, 1) != 0,
                          .by_monsters = monsters_set_off(special)};
    }
    static const auto table = plain_activations();
    const auto found = table.find(special);
    return found == table.end() ? std::nullopt : std::optional(found->second);
}

bool is_exit(int special) {
    return is_among(special, {11, 52, 197}) || is_secret_exit(special);
}

bool is_secret_exit(int special) {
    return is_among(special, {51, 124, 198});
}

bool is_temporary(int special) {
    using namespace generalised;
    if (special >= lifts && special < locked_doors)
        return field(special, 8, 2) != 3; // A perpetual lift goes on by itself.
    if (special >= locked_doors && special < ceilings)
        return field(special, 5, 1) == 0;
    return is_among(special, {1,  4,   10,  16,  21,  26,  27,  28,  29,  62,  63,  76, 88,
                              90, 105, 108, 111, 114, 117, 120, 121, 122, 123, 175, 196});
}

bool is_elevator(int special) {
    return special >= 227 && special <= 238;
}

bool crushes(int special) {
    using namespace generalised;
    if (holds(special))
        return special < stairs || (special >= ceilings && field(special, 12, 1) != 0);
    return is_among(special, {6,   25,  44,  49,  55,  56,  65,  72,  73,  77,  94,
                              100, 127, 141, 150, 164, 165, 167, 183, 184, 185, 187});
}

bool carries_things(int special) {
    return is_among(special, {216, 217, 224, 225, 226, 247, 248, 252, 253});
}

bool sector_special::is_secret(int special) {
    return special == 9 || (special & secret_bit) != 0;
}

bool sector_special::hurts(int special) {
    return is_among(special, {4, 5, 7, 11, 16}) || (special & (damage_bits | deadly_bit)) != 0;
}

bool sector_special::ends_map(int special) {
    return special == 11 || ((special & deadly_bit) != 0 && (special & exit_bit) != 0);
}

bool sector_special::kills_monsters(int special) {
    return (special & kills_monsters_bit) != 0;
}

} // namespace mw::doom
