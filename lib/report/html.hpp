#pragma once

#include "base/files.hpp"
#include "base/finding.hpp"
#include "image/figure.hpp"
#include "report/value.hpp"

// Pages are made from the Mustache templates in templates/. Each needs no other file and runs no
// script.
namespace mw::html {

// `name` is a file of templates/. All text in `data` is escaped.
std::string render(std::string_view name, const Value::Object& data);

// What figures.html and findings.html expect.
Value::List list_of(std::span<const Figure> figures);
Value::Object object_of(const Finding& finding);
Value::List list_of(std::span<const Finding> findings);

// Unless `force` is set, a page replaces only one of our own.
void check_page_output(const Path& path, bool force);

} // namespace mw::html
