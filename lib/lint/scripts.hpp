#pragma once

#include "base/finding.hpp"
#include "game/mod_options.hpp"

namespace mw::lint {

struct ScriptCheck {
    Findings findings;
    std::vector<Origin> files;
    std::size_t lines = 0;
    const Target* target = nullptr; // Null if nothing could be read.
    std::string remark;             // For a summary.
};

// A script, or the scripts that a game would start from in an add-on. With `named_files`, a CON
// script's levels, music and sounds are looked up too.
ScriptCheck check_scripts(const Path& input, const ModOptions& options, bool named_files);

extern const RuleGroup voxel_list_rules;
// Those of CON and DEF.
std::vector<RuleGroup> build_script_rules();
// Those of every language.
std::vector<RuleGroup> script_rule_groups();

} // namespace mw::lint
