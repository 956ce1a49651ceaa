#pragma once

#include "cli/arguments.hpp"
#include "game/open_mods.hpp"
#include "report/plan_page.hpp"

// The page that --report asks for of a command that checks maps.
namespace mw::cli {

// Whether there is to be one. Throws if it would replace something else.
bool wants_map_page(const Arguments& arguments);

// Has `report` write it, once waivers and the baseline have been applied.
void add_map_page(Report& report, const Arguments& arguments, std::string title, OpenInputs inputs,
                  std::vector<NamedPlan> plans);

} // namespace mw::cli
