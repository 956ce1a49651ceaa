#include "script/con/rules.hpp"

namespace mw::script::con {

const Rule glued_word{"glued-word", Severity::error,
                      "A brace or comment marker touches the word beside it.",
                      "The game reads the two as one word. Put a space between them."};

const Rule extra_argument{
    "extra-argument", Severity::error, "A number or name stands where a keyword must.",
    "The statement before it has an argument too many, or a keyword is missing."};

const Rule misplaced_statement{
    "misplaced-statement", Severity::error, "A statement stands where it is not allowed.",
    "Some belong only in an event, a loop or a switch, and some only outside all blocks."};

const Rule unmatched_closer{"unmatched-closer", Severity::error,
                            "A closing word or brace has nothing of its kind to close.",
                            "An actor ends in enda, a state in ends and an event in endevent."};

const Rule else_without_if{
    "else-without-if", Severity::warning, "An else does not directly follow a test's branch.",
    "No test can jump to it, so its branch never runs. Usually the test's branch has two "
    "statements and needs braces, or the test already has an else."};

const Rule empty_branch{
    "empty-branch", Severity::warning, "A test or else has no statement for its branch.",
    "Whatever comes next is taken as the branch, even a comment, a define or a closing word, so "
    "the code after it runs at the wrong times. Write nullop or { } for an empty branch."};

const Rule unreachable_code{"unreachable-code", Severity::warning,
                            "A statement stands outside every actor, state and event.",
                            "It is compiled but never runs. Look for an enda or ends too early."};

const Rule wrong_label_kind{
    "wrong-label-kind", Severity::warning,
    "An action, move, ai or state is needed and something else is given, or the reverse.",
    "DOS versions follow the number as an address, with any result; later ports use nothing."};

const Rule defined_twice{
    "defined-twice", Severity::warning, "A name, actor, sound or case is defined twice.",
    "The first definition of a name counts, and the last of an actor or sound. The other is lost."};

const Rule unusable_name{"unusable-name", Severity::error,
                         "A name is a keyword, too long, or not read as it was written.",
                         "The script cannot refer to it afterwards. Choose another."};

const Rule malformed_number{
    "malformed-number", Severity::warning, "A number has more to it than the game reads.",
    "Only the leading digits count: CON has no fractions or sums, and only EDuke32 reads hex."};

const Rule malformed_time{"malformed-time", Severity::warning,
                          "A level's time is not written as mm:ss.",
                          "The game takes five characters whatever they are, and shows nonsense."};

const Rule text_too_long{"text-too-long", Severity::error,
                         "A quote, title or file name does not fit the game's table.",
                         "The classic compilers refuse it; EDuke32 cuts it short."};

const Rule table_full{
    "table-full", Severity::error, "A script has more code or names than the target has room for.",
    "The game stops, or overwrites its own memory. `conc build` shows how full each table is."};

const Rule startup_length{
    "startup-length", Severity::error, "gamestartup has the wrong number of values.",
    "1.3D takes 26 and 1.4/1.5 takes 30, so the scripts of one do not load in the other."};

const Rule not_writable{"not-writable", Severity::error,
                        "A result is to be stored in something that cannot take it.",
                        "Only a plain variable that is not read-only can be written. Arrays are "
                        "written with setarray, and structures with their set commands."};

const Rule unknown_member{"unknown-member", Severity::error,
                          "A structure has no member of that name.",
                          "The game refuses the script."};

const Rule dos_file_handling{
    "dos-file-handling", Severity::error, "The DOS game would misread a file.",
    "It needs CRLF after every line, the last too, and it has one buffer for included files."};

constexpr const Rule* con_rule_list[] = {
    &glued_word,       &extra_argument,   &misplaced_statement, &unmatched_closer, &else_without_if,
    &empty_branch,     &unreachable_code, &wrong_label_kind,    &defined_twice,    &unusable_name,
    &malformed_number, &malformed_time,   &text_too_long,       &table_full,       &startup_length,
    &not_writable,     &unknown_member,   &dos_file_handling};
const RuleGroup con_rules{"Scripts: CON", con_rule_list};

} // namespace mw::script::con
