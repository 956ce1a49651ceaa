#pragma once

#include "base/finding.hpp"

namespace mw {

extern const Rule archives_differ;
extern const Rule broken_link;
extern const Rule dropped_from_output;
extern const Rule entry_renamed;
extern const Rule file_skipped;
extern const Rule lfs_pointer;
extern const Rule link_leaves_folder;
extern const Rule name_too_long;
extern const Rule names_collide;

extern const RuleGroup archive_rules;

} // namespace mw
