#include "text/rules.hpp"

namespace mw::script {

const Rule missing_include{
    "missing-include", Severity::error, "An included script is not there.",
    "Nothing in it gets defined. Names are looked up from the root script's folder and then in "
    "--base, so name the game's own files with --base if the script builds on them."};

const Rule include_cycle{"include-cycle", Severity::error,
                         "A script includes itself, directly or through others.",
                         "No port guards against this: the game hangs or crashes as it starts. "
                         "Remove one of the includes."};

const Rule script_too_large{
    "script-too-large", Severity::error,
    "A script nests deeper, is longer or has more errors than can be checked.",
    "The limits lie far above any real mod, so look for a missing closing word or a wrong file."};

const Rule missing_file{"missing-file", Severity::error, "A script names a file that is not there.",
                        "The game drops the definition, so the model, picture or sound never "
                        "appears. Correct the name, or say with --base where the file is."};

const Rule file_name_case{
    "file-name-case", Severity::warning,
    "A file is named in another letter case than it has, or with a backslash.",
    "It loads on Windows, but on Linux and macOS the game may not find it. Make the two agree."};

const Rule byte_order_mark{"byte-order-mark", Severity::error,
                           "A script starts with a UTF-8 byte-order mark.",
                           "The game takes the three invisible bytes for a word. Save the file as "
                           "UTF-8 without BOM, or as ANSI."};

constexpr const Rule* source_rule_list[] = {&missing_include, &include_cycle,  &script_too_large,
                                            &missing_file,    &file_name_case, &byte_order_mark};
const RuleGroup source_rules{"Scripts: files and includes", source_rule_list};

} // namespace mw::script
