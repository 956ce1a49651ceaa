#pragma once

#include "target/target.hpp"

namespace mw {

// Those from EDuke32's on have variables and events.
enum class ConVocabulary { v13d, atomic, cduke, eduke32, netduke32, raze };

// The sizes of a CON compiler's tables, and the longest texts that fit them.
struct ConLimits {
    int words;  // Of bytecode; 0 where it grows as needed.
    int labels; // Likewise.
    int quotes;
    int sounds;
    int volumes;
    int levels;
    int skills;
    int weapons;
    int quote_length;
    int title_length;
    int level_file_length;
    int sound_file_length;
    int variables = 0;
    int arrays = 0;
    int events = 0;
};

// One version of Duke Nukem 3D's script compiler.
struct ConDialect {
    std::string_view name; // As --dialect takes it.
    std::string_view title;
    Port port; // One that speaks it.
    ConVocabulary vocabulary;
    std::string_view own_root; // It starts from this, if it is there, in place of GAME.CON.
    ConLimits limits;
    std::span<const int> startup_lengths; // How many values gamestartup may have.
    // A label of the wrong kind is compiled as 0. Without this, its number is used as it is.
    bool checks_label_kinds;
    // The code keeps leftovers: two words of gamestartup, and omitted words of actor headers.
    bool keeps_scratch_words;
    // Files must end in CRLF, and all includes share one buffer.
    bool has_dos_buffers;
    // An ai that names only an action takes two words, not three.
    bool shortens_ai;
    // An else with no test before it at all is dropped, not refused.
    bool drops_stray_else;

    // The classic compilers share their spelling rules and their bytecode.
    bool is_classic() const { return vocabulary < ConVocabulary::eduke32; }
    // Whether constants and events have names from the start, and operands can be members.
    bool descends_from_eduke32() const {
        return !is_classic() && vocabulary != ConVocabulary::raze;
    }
};

extern const ConDialect atomic_con;
extern const ConDialect v13d_con;
extern const ConDialect jfduke_con;
extern const ConDialect cduke_con;
extern const ConDialect eduke32_con;
extern const ConDialect netduke32_con;
extern const ConDialect raze_con;

std::span<const ConDialect* const> con_dialects();
// Null if the target runs no CON scripts.
const ConDialect* con_dialect(const Target& target);
// Ignores letter case. Throws if there is no such dialect.
const ConDialect& con_dialect_named(std::string_view name);

} // namespace mw
