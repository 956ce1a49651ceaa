#pragma once

#include "target/target.hpp"

// What is known of a Build game's own files when they are not at hand.
namespace mw {

// Whether the game may come with a file of this name. It errs towards yes.
bool could_be_stock(const Target& target, std::string_view name);

// How many numbered ART files the game comes with at most.
int most_stock_art_files(const Target& target);

// Whether a game or port may open a file of this name although no script names it. ART files and
// the files that go with a map are not covered.
bool is_loaded_unasked(std::string_view name);

// Whether it is named as an archive that a port may mount.
bool is_mountable_by_name(std::string_view name);

// Whether one port or another starts from a script of that name, in a dialect of its own.
bool is_root_of_some_port(std::string_view name);

} // namespace mw
