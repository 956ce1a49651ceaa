#pragma once

#include "base/bytes.hpp"

#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Every rule is made to fire through a built program, and what it says is kept in a snapshot:
// TEST_F(Rules, name) has snapshots/name.txt. `./dev snapshots` writes them anew.
namespace mw::test {

struct InputFile {
    InputFile(std::string path, std::string text) : name(std::move(path)), bytes(std::move(text)) {}
    InputFile(std::string path, const Bytes& data) : name(std::move(path)), bytes(text_of(data)) {}

    std::string name;
    std::string bytes;
    bool is_link = false; // Then `bytes` is where it leads.
};

using InputFiles = std::vector<InputFile>;

// A command line, split at its spaces, and the files of the folder in which it runs. Commands that
// prepare the way may stand before it, each followed by &&.
struct RuleCase {
    std::string command;
    InputFiles files;
};

// A map of tests/data, by a path such as "maps/wild-point2.map", under its own name.
InputFile data_file(std::string_view path);

InputFile link_to(std::string target, std::string name);

// What stands in a snapshot before the name of a rule that fired.
inline constexpr std::string_view rule_heading = "## ";

class Rules : public testing::Test {
protected:
    // Each of `rules`, which are parted by spaces, must fire. Other findings are skipped.
    void fires(std::string_view rules, const RuleCase& rule_case);

private:
    void TearDown() override;

    std::string snapshot_;
};

} // namespace mw::test
