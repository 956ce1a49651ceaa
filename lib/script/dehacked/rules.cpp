#include "script/dehacked/rules.hpp"

namespace mw::script::dehacked {

const Rule patch_signature_missing{
    "patch-signature-missing", Severity::error, "A patch does not start with DeHackEd's own line.",
    "Vanilla Doom quits at start-up unless the first line is exactly \"Patch File for DeHackEd "
    "v3.0\", with no comment or byte-order mark before it and no blank after it."};

const Rule text_too_long{
    "text-too-long", Severity::error,
    "A Text block's new string does not fit in the old one's place.",
    "Vanilla Doom quits at start-up. The room is the old length, rounded up to one less than a "
    "multiple of 4. Chocolate Doom lifts the limit after a comment with *allow-long-strings*."};

const Rule too_many_args{
    "too-many-args", Severity::error, "A frame has an Args value that its action does not take.",
    "The ports quit at start-up, whether or not anything enters the frame. Often the action's name "
    "is mistyped, or its line in [CODEPTR] is lost."};

const Rule bfg_cells_mismatch{
    "bfg-cells-mismatch", Severity::error, "The BFG's Ammo per shot differs from BFG Cells/Shot.",
    "The ports quit at start-up if Ammo per shot is the later of the two. Keep one of them."};

const Rule misplaced_action{
    "misplaced-action", Severity::error, "A weapon runs a thing's action, or a thing a weapon's.",
    "The action takes the player for a thing, or the reverse, and reads and writes the wrong "
    "memory. Most crash the game at once."};

const Rule unknown_pickup{
    "unknown-pickup", Severity::error,
    "A thing that can be picked up shows a sprite that gives nothing.",
    "What a pickup gives depends on its sprite's number, and the game quits on "
    "any other as the player "
    "touches it. Clear SPECIAL, or use a pickup's sprite and rename that."};

const Rule thing_type_taken{
    "thing-type-taken", Severity::warning, "Two things have the same ID #.",
    "Vanilla Doom spawns the one with the lower number and the ports the higher, so a map gets one "
    "or the other. Give the one that is not wanted -1."};

const Rule patched_lump_missing{
    "patched-lump-missing", Severity::error, "A patch names a sound or a track that no WAD has.",
    "Vanilla Doom quits when it is played, and the ports stay silent. Add the lump, whose name "
    "starts with DS or D_."};

const Rule message_too_wide{
    "message-too-wide", Severity::error,
    "A line of one of the menu's messages is wider than the screen.",
    "The game centres each line of a message such as the question on quitting, and vanilla Doom "
    "quits if one "
    "starts left of the screen. The ports cut it off, which is a warning. Break the line."};

constexpr const Rule* dehacked_rule_list[] = {
    &patch_signature_missing, &text_too_long,        &too_many_args,
    &bfg_cells_mismatch,      &misplaced_action,     &unknown_pickup,
    &thing_type_taken,        &patched_lump_missing, &message_too_wide};
const RuleGroup dehacked_rules{"Scripts: DeHackEd", dehacked_rule_list};

} // namespace mw::script::dehacked
