#pragma once

#include "base/text.hpp"

#include "support/paths.hpp"

#include <set>

namespace mw::test {

// A project file that grades every rule named in the tool's manual page, and "no-such-rule". Rules
// are the code in the first column of a table of rules, and hyphenated code in the prose.
inline std::string grades_for_manual(const std::string& tool) {
    const Blob page = read_file(source_path("docs/" + tool + ".md"));
    std::set<std::string_view> rules{"no-such-rule"};
    bool in_rules = false;
    for (std::string_view line : split_words(page.text(), "\n")) {
        const bool is_row = line.starts_with('|');
        in_rules = is_row && (in_rules || line.starts_with("| Rule |"));
        if (is_row)
            line = line.substr(0, in_rules ? line.find('|', 1) : 0);
        for (std::size_t at = line.find('`'); at != line.npos; at = line.find('`', at + 1)) {
            const std::size_t end = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz-", at + 1);
            const std::string_view word = line.substr(at + 1, end - at - 1);
            if (end != line.npos && line[end] == '`' && !word.starts_with('-') && word != tool &&
                (is_row || word.find('-') != word.npos))
                rules.insert(word);
        }
    }
    rules.erase("failed-shots"); // A folder.
    EXPECT_GT(rules.size(), 5U);
    std::string text = "[" + tool + ".rules]\n";
    for (const std::string_view rule : rules)
        text += std::string(rule) + " = 'off'\n";
    return text;
}

} // namespace mw::test
