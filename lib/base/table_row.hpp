#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mw {

// The trimmed cells of one line of a table, as a spreadsheet saves it or a person types it. They
// are separated by the first of tab, semicolon and comma that occurs outside double quotes, or else
// by spaces. Spreadsheets that write decimal commas part their cells with one of the other two.
std::vector<std::string> split_cells(std::string_view line);

} // namespace mw
