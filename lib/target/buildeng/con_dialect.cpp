#include "target/buildeng/con_dialect.hpp"

#include "target/named_row.hpp"

#include <range/v3/view/indirect.hpp>

namespace mw {
namespace {

// Words, labels, quotes, sounds, volumes, levels, skills, weapons; then the lengths of a quote, a
// title, a level's file name and a sound's; then variables, arrays and events.
constexpr ConLimits v13d_limits{20460, 2816, 192, 450, 4, 11, 5, 12, 62, 30, 12, 12};
constexpr ConLimits atomic_limits{20460, 2816, 192, 450, 4, 11, 5, 12, 62, 30, 127, 12};
constexpr ConLimits jfduke_limits{32768, 4096, 192, 450, 4, 11, 5, 12, 63, 31, 127, 12};
constexpr ConLimits eduke32_limits{0,   16384, 16384, 16383, 7,    64,  7,  13,
                                   127, 31,    255,   254,   2048, 512, 164};
constexpr ConLimits netduke32_limits{0,   16384, 16384, 16383, 14,   64,  7,  13,
                                     127, 31,    255,   254,   2048, 512, 168};
constexpr ConLimits raze_limits{0,    0,    16384, 16383, 7,   1000, 7,  13,
                                1023, 1023, 1023,  1023,  512, 0,    128};

constexpr int v13d_startup[] = {26};
constexpr int atomic_startup[] = {30};
constexpr int jfduke_startup[] = {26, 30};
constexpr int raze_startup[] = {22, 26, 30, 31};
constexpr int eduke32_startup[] = {13, 22, 26, 30, 31};

} // namespace

constexpr ConDialect atomic_con{
    .name = "1.5",
    .title = "Duke3D 1.4/1.5",
    .port = Port::dos,
    .vocabulary = ConVocabulary::atomic,
    .own_root = "",
    .limits = atomic_limits,
    .startup_lengths = atomic_startup,
    .checks_label_kinds = false,
    .keeps_scratch_words = true,
    .has_dos_buffers = true,
    .shortens_ai = false,
    .drops_stray_else = false,
};

constexpr ConDialect v13d_con{
    .name = "1.3d",
    .title = "Duke3D 1.3D",
    .port = Port::dos,
    .vocabulary = ConVocabulary::v13d,
    .own_root = "",
    .limits = v13d_limits,
    .startup_lengths = v13d_startup,
    .checks_label_kinds = false,
    .keeps_scratch_words = true,
    .has_dos_buffers = true,
    .shortens_ai = false,
    .drops_stray_else = true,
};

constexpr ConDialect jfduke_con{
    .name = "jfduke",
    .title = "JFDuke3D",
    .port = Port::jfduke,
    .vocabulary = ConVocabulary::atomic,
    .own_root = "",
    .limits = jfduke_limits,
    .startup_lengths = jfduke_startup,
    .checks_label_kinds = true,
    .keeps_scratch_words = false,
    .has_dos_buffers = false,
    .shortens_ai = true,
    .drops_stray_else = false,
};

// Taken to be as 1.5, from whose source it was made.
constexpr ConDialect cduke_con{
    .name = "cduke",
    .title = "cDuke3D",
    .port = Port::cduke,
    .vocabulary = ConVocabulary::cduke,
    .own_root = "",
    .limits = atomic_limits,
    .startup_lengths = atomic_startup,
    .checks_label_kinds = false,
    .keeps_scratch_words = true,
    .has_dos_buffers = false,
    .shortens_ai = false,
    .drops_stray_else = false,
};

constexpr ConDialect eduke32_con{
    .name = "eduke32",
    .title = "EDuke32",
    .port = Port::eduke32,
    .vocabulary = ConVocabulary::eduke32,
    .own_root = "EDUKE.CON",
    .limits = eduke32_limits,
    .startup_lengths = eduke32_startup,
    .checks_label_kinds = true,
    .keeps_scratch_words = false,
    .has_dos_buffers = false,
    .shortens_ai = false,
    .drops_stray_else = true,
};

constexpr ConDialect netduke32_con{
    .name = "netduke32",
    .title = "NetDuke32",
    .port = Port::netduke32,
    .vocabulary = ConVocabulary::netduke32,
    .own_root = "EDUKE.CON",
    .limits = netduke32_limits,
    .startup_lengths = eduke32_startup,
    .checks_label_kinds = true,
    .keeps_scratch_words = false,
    .has_dos_buffers = false,
    .shortens_ai = false,
    .drops_stray_else = true,
};

constexpr ConDialect raze_con{
    .name = "raze",
    .title = "Raze",
    .port = Port::raze,
    .vocabulary = ConVocabulary::raze,
    .own_root = "RAZE.CON",
    .limits = raze_limits,
    .startup_lengths = raze_startup,
    .checks_label_kinds = true,
    .keeps_scratch_words = false,
    .has_dos_buffers = false,
    .shortens_ai = false,
    .drops_stray_else = true,
};

std::span<const ConDialect* const> con_dialects() {
    static constexpr const ConDialect* dialects[] = {
        &atomic_con, &v13d_con, &jfduke_con, &cduke_con, &eduke32_con, &netduke32_con, &raze_con};
    return dialects;
}

const ConDialect& con_dialect_named(std::string_view name) {
    return named_row(con_dialects() | ranges::views::indirect, name, "dialect", "dialects");
}

} // namespace mw
