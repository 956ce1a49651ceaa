#pragma once

#include "script/dehacked/checks.hpp"

// The messages that the menu draws in the middle of the screen, such as the question on quitting.
namespace mw::script::dehacked {

// Whether a key of [STRINGS] names one.
bool is_prompt_key(std::string_view key);
// Whether the old string of a Text block is one.
bool is_stock_prompt(std::string_view text);

void check_prompts(Sources& sources, const Patched& patched, const Surroundings& around);

} // namespace mw::script::dehacked
