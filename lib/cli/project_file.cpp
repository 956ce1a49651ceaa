#include "cli/project_file.hpp"

#include "base/spelling.hpp"

#include <toml++/toml.h>

#include <algorithm>

namespace mw::cli {
namespace {

constexpr std::string_view project_file_name = "modwright.toml";

constexpr std::string_view top_level_keys[] = {
    "base",    "target",  "format", "jobs",    "strict",   "palette", "def",          "size",
    "cameras", "grptool", "wadtex", "kvxconv", "mapcheck", "conc",    "render-verify"};

[[noreturn]] void fail_at(const toml::source_region& where, std::string_view cause) {
    fail(Origin{*where.path}, "line {}: {}", where.begin.line, cause);
}

std::string_view key_of(const Option& option) {
    return option.name.substr(2);
}

bool may_be_stored(const Option& option) {
    return !option.is_positional() && option.role != Role::output && option.role != Role::writes;
}

void collect_keys(const Command& command, std::vector<std::string_view>& keys) {
    for (const Option& option : command.options)
        if (may_be_stored(option))
            keys.push_back(key_of(option));
    for (const Command& sub : command.subcommands)
        collect_keys(sub, keys);
}

void check_keys(const toml::table& table, std::span<const std::string_view> known) {
    for (const auto& [key, value] : table)
        if (std::ranges::find(known, key.str()) == known.end())
            fail_at(key.source(),
                    fmt::format("{} cannot be set here (options that write never can){}", key.str(),
                                did_you_mean(key.str(), known)));
}

std::string text_of_scalar(const toml::node& node, const Option& option) {
    if (const auto* text = node.as_string())
        return text->get();
    if (const auto* whole = node.as_integer())
        return std::to_string(whole->get());
    if (const auto* real = node.as_floating_point())
        return fmt::format("{}", real->get());
    fail_at(node.source(), fmt::format("{} takes {}", key_of(option), option.value));
}

std::vector<std::string> values_of(const toml::node& node, const Option& option) {
    std::vector<std::string> values;
    if (option.is_flag()) {
        if (!node.is_boolean())
            fail_at(node.source(), fmt::format("{} takes true or false", key_of(option)));
        if (node.as_boolean()->get())
            values.emplace_back("true");
    } else if (node.is_array() && option.is_repeatable()) {
        for (const toml::node& item : *node.as_array())
            values.push_back(text_of_scalar(item, option));
    } else {
        values.push_back(text_of_scalar(node, option));
    }
    return values;
}

} // namespace

struct ProjectFile::Document {
    toml::table top;
};

std::optional<ProjectFile> ProjectFile::find() {
    if (std::error_code ignored; !std::filesystem::exists(project_file_name, ignored))
        return std::nullopt;
    return ProjectFile(read_file(project_file_name));
}

ProjectFile::ProjectFile(const Blob& toml) {
    try {
        document_ =
            std::make_shared<Document>(Document{toml::parse(toml.text(), toml.origin().file)});
    } catch (const toml::parse_error& error) {
        fail_at(error.source(), error.description());
    }
    check_keys(document_->top, top_level_keys);
}

void ProjectFile::fill_in(const Command& tool, std::span<const Option> options,
                          Arguments& arguments) const {
    const toml::table& top = document_->top;
    if (const toml::table* own = top[tool.name].as_table()) {
        std::vector keys{key_of(format_option), key_of(jobs_option), key_of(strict_option)};
        collect_keys(tool, keys);
        check_keys(*own, keys);
    }
    for (const Option& option : options) {
        if (!may_be_stored(option) || arguments.has(option))
            continue;
        const auto own = top[tool.name][key_of(option)];
        if (const toml::node* node = own ? own.node() : top.get(key_of(option)))
            arguments.set(option, values_of(*node, option));
    }
}

} // namespace mw::cli
