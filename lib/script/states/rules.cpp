#include "script/states/rules.hpp"

namespace mw::script::states {

const Rule not_a_number{"not-a-number", Severity::warning,
                        "A key that takes a whole number has none.",
                        "The game silently takes the digits that it starts with, or 0. A leading 0 "
                        "makes a number octal, except in vanilla Doom."};

const Rule unknown_key{"unknown-key", Severity::error, "A block has a key that its type lacks.",
                       "Doomsday stops loading there. In a DeHackEd patch the line is skipped, and "
                       "it is a warning."};

const Rule stray_text{
    "stray-text", Severity::warning, "Some text is in no block, or not in the one that was meant.",
    "The game skips it silently. In a DED file, often a block's type is mistyped, or a brace has "
    "closed the one before too early. In a DeHackEd patch an empty line ends a block; in the ports "
    "so does an indented line, and a comment ends [CODEPTR]."};

const Rule zero_tic_loop{"zero-tic-loop", Severity::error, "States of 0 tics lead round in a loop.",
                         "Such a state takes no time at all, so the game hangs when it enters the "
                         "loop. Give one of them a tic. The Boom ports stop a thing in such a "
                         "loop, and there it is a warning."};

const Rule undefined_state{
    "undefined-state", Severity::error, "A state is named that nothing defines.",
    "Doomsday takes state -1, outside its table; a weapon gets NULL. With a DeHackEd patch the "
    "game crashes on entering a frame past its table. Define it, or fix the name or number."};

const Rule undefined_sprite{"undefined-sprite", Severity::error,
                            "A state names a sprite that nothing defines.",
                            "The game reads outside its table. Add a Sprite block to a DED file, "
                            "or a line to a DeHackEd patch's [SPRITES]."};

const Rule undefined_action{"undefined-action", Severity::warning,
                            "A state names an action that the game does not have.",
                            "Doomsday silently does nothing there. A frame of a DeHackEd patch "
                            "keeps its old action."};

const Rule missing_sprite_frame{
    "missing-sprite-frame", Severity::warning, "A state shows a frame that no WAD has.",
    "Doomsday and ZDoom draw nothing while the state lasts. Vanilla Doom and the Boom ports quit, "
    "and there it is an error. A state of 0 tics needs no picture."};

const Rule weapon_never_ready{
    "weapon-never-ready", Severity::warning, "A weapon's states do not lead back to A_WeaponReady.",
    "Only that action fires a weapon again or lets the player change it, so he is left with one "
    "that is stuck or gone. Point the last state's Next state at the Ready state."};

const Rule weapon_never_lowered{
    "weapon-never-lowered", Severity::warning,
    "A weapon's Down states do not lower it all the way.",
    "The player cannot change weapon. Let a state with A_Lower lead to itself."};

constexpr const Rule* state_rule_list[] = {
    &not_a_number,       &unknown_key,         &stray_text,       &zero_tic_loop,
    &undefined_state,    &undefined_sprite,    &undefined_action, &missing_sprite_frame,
    &weapon_never_ready, &weapon_never_lowered};
const RuleGroup state_rules{"Scripts: DED and DeHackEd", state_rule_list};

} // namespace mw::script::states
