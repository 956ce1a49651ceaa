#pragma once

#include "base/files.hpp"
#include "base/finding.hpp"
#include "image/figure.hpp"
#include "report/value.hpp"

#include <array>

// Pages are made from the Mustache templates in templates/. Each needs no other file, and can be
// read without its script.
namespace mw::html {

// `name` is a file of templates/. All text in `data` is escaped.
std::string render(std::string_view name, const Value::Object& data);

// What figures.html and findings.html expect.
Value::List list_of(std::span<const Figure> figures);
Value::Object object_of(const Finding& finding);
Value::List list_of(std::span<const Finding> findings);

// What section_start.html expects: a heading, with a count of the findings below it.
Value::Object section_of(std::string_view name, std::span<const Finding> findings, bool is_open);
// The end of a page, which explains the rules of its findings.
std::string page_end(std::span<const Finding> findings, bool has_plans = false);

// Errors, then warnings, then notes. Sections that have more come first.
using SeverityCounts = std::array<std::size_t, 3>;
SeverityCounts severity_counts(std::span<const Finding> findings);

// Unless `force` is set, a page replaces only one of our own.
void check_page_output(const Path& path, bool force);

} // namespace mw::html
