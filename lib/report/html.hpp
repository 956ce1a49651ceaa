#pragma once

#include "base/bytes.hpp"
#include "base/finding.hpp"

// The parts that every tool's --report page is made of. Arguments named `html` are trusted markup;
// all others are users' text, and are escaped here.
namespace mw::html {

std::string escape(std::string_view text);

// A PNG carried inside the page, with a caption. Put several in a <div class="gallery">.
std::string figure(ByteView png, std::string_view caption);

std::string finding_list(std::span<const Finding> findings);

// A whole page that needs no other file and runs no script.
std::string page(std::string_view title, std::string_view summary, std::string_view body_html);

} // namespace mw::html
