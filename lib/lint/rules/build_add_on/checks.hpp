#pragma once

#include "game/buildeng/mod.hpp"

#include <set>

// The rules for all of a Build add-on but its maps.
namespace mw::lint {

// One add-on under examination: what the rules have learnt of it, and what they have found.
struct AddOnCheck {
    const build::Mod& mod;
    Findings findings;
    std::unordered_set<Name> used;        // The scripts themselves, and every file that they name.
    std::vector<script::Reference> named; // Those of the latter that are there.
    bool has_all_scripts = false;         // No CON is missing that would name further files.
    std::vector<std::string> unchecked;   // Names that only the game's data could settle.
};

// In the order in which they run, since the later ones need what check_scripts() learns.
void check_scripts(AddOnCheck& check);
void check_manifests(AddOnCheck& check);
void check_contents(AddOnCheck& check);
void check_blood_resources(AddOnCheck& check);
void check_art(AddOnCheck& check);
void check_actors(AddOnCheck& check);
void check_files(AddOnCheck& check);
void report_what_was_not_checked(AddOnCheck& check);

extern const RuleGroup add_on_script_rules;
extern const RuleGroup manifest_rules;
extern const RuleGroup content_rules;
extern const RuleGroup blood_resource_rules;
extern const RuleGroup add_on_art_rules;
extern const RuleGroup actor_rules;
extern const RuleGroup add_on_file_rules;

// "tiles 3-5, 9".
std::string ranges_of(const std::set<int>& tiles);

} // namespace mw::lint
