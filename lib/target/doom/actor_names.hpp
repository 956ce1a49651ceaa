#pragma once

#include <span>
#include <string>

namespace mw::doom {

// The words for things in UMAPINFO's `bossaction`, from DeHackEd's thing 1 on.
std::span<const std::string> actor_names();

} // namespace mw::doom
