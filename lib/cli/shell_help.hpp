#pragma once

#include "cli/command.hpp"

// What a shell and man(1) know of a program, made from its commands so that it is never stale.
namespace mw::cli {

// For "bash", "zsh" or "fish". Throws for any other.
std::string completions(const Command& tool, std::string_view shell);

std::string man_page(const Command& tool, std::string_view version);

} // namespace mw::cli
