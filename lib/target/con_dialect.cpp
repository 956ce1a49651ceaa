#include "target/con_dialect.hpp"

#include "target/named_row.hpp"

#include <algorithm>

namespace mw {
namespace {

// Words, labels, quotes, sounds, volumes, levels, skills, weapons; then the lengths of a quote, a
// title, a level's file name and a sound's.
constexpr ConLimits v13d_limits{20460, 2816, 192, 450, 4, 11, 5, 12, 62, 30, 12, 12};
constexpr ConLimits atomic_limits{20460, 2816, 192, 450, 4, 11, 5, 12, 62, 30, 127, 12};
constexpr ConLimits jfduke_limits{32768, 4096, 192, 450, 4, 11, 5, 12, 63, 31, 127, 12};
constexpr ConLimits eduke32_limits{0, 16384, 16384, 16383, 7, 64, 7, 13, 127, 31, 255, 254};

constexpr int v13d_startup[] = {26};
constexpr int atomic_startup[] = {30};
constexpr int jfduke_startup[] = {26, 30};
constexpr int eduke32_startup[] = {13, 22, 26, 30, 31};

// A port's first row is its default. cDuke3D is taken to be as 1.5, from whose source it was made.
// clang-format off
constexpr ConDialect dialects[] = {
    {.name = "1.5", .title = "Duke3D 1.4/1.5", .port = Port::dos,
     .vocabulary = ConVocabulary::atomic, .limits = atomic_limits,
     .startup_lengths = atomic_startup, .keeps_scratch_words = true, .has_dos_buffers = true},
    {.name = "1.3d", .title = "Duke3D 1.3D", .port = Port::dos,
     .vocabulary = ConVocabulary::v13d, .limits = v13d_limits, .startup_lengths = v13d_startup,
     .keeps_scratch_words = true, .has_dos_buffers = true, .drops_stray_else = true},
    {.name = "jfduke", .title = "JFDuke3D", .port = Port::jfduke,
     .vocabulary = ConVocabulary::atomic, .limits = jfduke_limits,
     .startup_lengths = jfduke_startup, .checks_label_kinds = true, .shortens_ai = true},
    {.name = "cduke", .title = "cDuke3D", .port = Port::cduke,
     .vocabulary = ConVocabulary::cduke, .limits = atomic_limits,
     .startup_lengths = atomic_startup, .keeps_scratch_words = true},
    {.name = "eduke32", .title = "EDuke32", .port = Port::eduke32,
     .vocabulary = ConVocabulary::eduke32, .limits = eduke32_limits,
     .startup_lengths = eduke32_startup, .checks_label_kinds = true, .drops_stray_else = true},
};
// clang-format on

} // namespace

std::span<const ConDialect> con_dialects() {
    return dialects;
}

const ConDialect* con_dialect(const Target& target) {
    const ConDialect* row = std::ranges::find(dialects, target.port, &ConDialect::port);
    return row == std::end(dialects) ? nullptr : row;
}

const ConDialect& con_dialect_named(std::string_view name) {
    return named_row(dialects, name, "dialect", "dialects");
}

} // namespace mw
