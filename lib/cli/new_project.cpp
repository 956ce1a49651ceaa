#include "cli/new_project.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/project_file.hpp"
#include "report/value.hpp"

#include <fmt/ranges.h>

namespace mw::cli {
namespace {

// TOML and YAML both read a string as JSON writes it.
std::string in_quotes(const std::string& text) {
    return std::string(trim(to_json(text)));
}

// A path that was typed whole, and leads out of the project, holds wherever the project moves.
std::string as_seen_from(const Path& folder, const Path& typed) {
    const Path path = weakly_canonical(absolute(typed).parent_path()) / typed.filename();
    const Path relative = (path / ".").lexically_relative(weakly_canonical(absolute(folder)));
    if (relative.empty() || (typed.is_absolute() && *relative.begin() == ".."))
        return typed.generic_string();
    std::string text = relative.lexically_normal().generic_string();
    if (text.ends_with('/'))
        text.pop_back();
    return text;
}

std::string stored_value(const Path& folder, const Option& option, const Arguments& arguments) {
    if (option.is_flag())
        return "true";
    std::vector<std::string> values;
    for (const std::string& text : arguments.texts(option))
        values.push_back(
            in_quotes(is_path(option, Path(text)) ? as_seen_from(folder, text) : text));
    return option.is_repeatable() ? fmt::format("[{}]", fmt::join(values, ", ")) : values.back();
}

} // namespace

std::string project_file_text(const Path& folder, std::span<const Option> options,
                              const Arguments& arguments) {
    std::string shared = "# Every Modwright program reads this file. Paths start at its folder.\n";
    std::string own = fmt::format("\n[modwright]\n"
                                  "# A warning fails too, unless it is in the baseline.\n"
                                  "strict = true\nbaseline = \"{}\"\n",
                                  baseline_file_name);
    for (const Option& option : options)
        if (arguments.has(option))
            (is_top_level_key(key_of(option)) ? shared : own) +=
                fmt::format("{} = {}\n", key_of(option), stored_value(folder, option, arguments));
    return shared + own;
}

std::string own_action() {
    constexpr const char* configured = MW_REPOSITORY;
    constexpr std::string_view repository = configured;
    return repository.empty() ? "" : fmt::format("{}@v{}", repository, MW_VERSION);
}

std::string workflow_text(const Workflow& workflow) {
    std::string inputs;
    if (workflow.folder != ".")
        inputs += fmt::format("          working-directory: {}\n", in_quotes(workflow.folder));
    if (!workflow.base.empty())
        inputs += fmt::format("          base: {}\n",
                              in_quotes(fmt::format("{}", fmt::join(workflow.base, "\n"))));
    return fmt::format(R"(name: Modwright

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: {}
{}{})",
                       in_quotes(workflow.action), inputs.empty() ? "" : "        with:\n", inputs);
}

} // namespace mw::cli
