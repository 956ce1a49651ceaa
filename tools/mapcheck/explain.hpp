#pragma once

#include "family.hpp"

namespace mw::mapcheck {

extern const Rule no_maps;

// Every rule that mapcheck can report.
std::vector<const Rule*> all_rules();

// One rule's text or, for "all", the whole reference as Markdown.
Report explain(std::string_view name);

} // namespace mw::mapcheck
