#include "script/rules.hpp"

namespace mw::script {

const Rule syntax_error{"syntax-error", Severity::error,
                        "A statement lacks an argument or has one of the wrong form.",
                        "The game rejects the statement, and often misreads those after it."};

const Rule unknown_keyword{"unknown-keyword", Severity::error,
                           "A word stands where a keyword must, and is none.",
                           "It is mistyped, or the statement before it has an argument too many."};

const Rule keyword_of_other_port{
    "keyword-of-other-port", Severity::error, "A keyword belongs to another port or version.",
    "The target does not know it. Do without it, or choose the port that has it with --target."};

const Rule undefined_name{"undefined-name", Severity::error,
                          "A name is used that has not been defined.",
                          "Scripts are read once from the top, so a definition must come first."};

const Rule number_out_of_range{
    "number-out-of-range", Severity::error, "A number lies outside the table that it indexes.",
    "The game refuses it, or reads or writes outside the table. The message gives the range."};

const Rule unclosed_block{"unclosed-block", Severity::error,
                          "A block or comment is opened and never closed.",
                          "What follows is taken as part of it. Add the closing word."};

const Rule tile_bound_twice{"tile-bound-twice", Severity::warning,
                            "Two voxels are given the same tile, sprite or slot.",
                            "The later one silently wins, and the earlier is never seen there."};

const Rule voxel_without_tile{
    "voxel-without-tile", Severity::warning, "A voxel is loaded but bound to no tile.",
    "It takes a slot and never appears. Give it a tile, or tile0 and then tile1."};

const Rule too_many_voxels{
    "too-many-voxels", Severity::error, "More voxels are defined than the target has slots.",
    "Those past the limit are not loaded. Every statement takes a slot, so bind all the tiles of "
    "one model in one statement."};

const Rule reversed_range{"reversed-range", Severity::warning,
                          "A range of tiles ends before it starts.",
                          "EDuke32 swaps the ends; check that neither number is mistyped."};

const Rule script_not_loaded{
    "script-not-loaded", Severity::warning, "Nothing tells the game to load a script of an add-on.",
    "Include it, or name it as the root: to the game in a .grpinfo, or to a check with --script or "
    "--def. It is only a note if the script was checked all the same, or another root was named."};

constexpr const Rule* shared_rule_list[] = {
    &syntax_error,        &unknown_keyword, &keyword_of_other_port, &undefined_name,
    &number_out_of_range, &unclosed_block,  &tile_bound_twice,      &voxel_without_tile,
    &too_many_voxels,     &reversed_range,  &script_not_loaded};
const RuleGroup shared_rules{"Scripts: any language", shared_rule_list};

} // namespace mw::script
