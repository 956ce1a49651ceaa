#include "base/table_row.hpp"

#include "base/text.hpp"

namespace mw {
namespace {

std::vector<std::string> split_unquoted(std::string_view line, char separator) {
    std::vector<std::string> cells(1);
    bool quoted = false;
    for (const char c : line) {
        if (c == '"')
            quoted = !quoted;
        else if (!quoted && c == separator)
            cells.emplace_back();
        else
            cells.back() += c;
    }
    for (std::string& cell : cells)
        cell = std::string(trim(cell));
    return cells;
}

} // namespace

std::vector<std::string> split_cells(std::string_view line) {
    for (const char separator : {'\t', ';', ','})
        if (auto cells = split_unquoted(line, separator); cells.size() > 1)
            return cells;
    std::vector<std::string> words = split_unquoted(line, ' ');
    std::erase(words, "");
    return words;
}

} // namespace mw
