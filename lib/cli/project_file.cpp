#include "cli/project_file.hpp"

#include "base/files.hpp"
#include "base/name.hpp"
#include "base/spelling.hpp"
#include "base/text_file.hpp"
#include "base/toml_file.hpp"
#include "cli/check_command.hpp"
#include "report/paths.hpp"

#include <algorithm>

namespace mw::cli {
namespace {

constexpr std::string_view top_level_keys[] = {
    "base",     "target",         "format",        "jobs",      "strict",    "palette",
    "def",      "size",           "cameras",       "grptool",   "wadtex",    "kvxconv",
    "mapcheck", "conc",           "render-verify", "no-fold",   "baseline",  "rules",
    "waive",    "wall-animation", "wolf-limit",    "wolf-code", "modwright", "script",
    "ignore",   "game",           "deh",           "mod"};
constexpr std::string_view waiver_keys[] = {"rule", "file", "object", "at", "reason"};

bool is_the_mod(const Option& option) {
    return option.name == mod_argument.name && option.help == mod_argument.help;
}

bool may_be_stored(const Option& option) {
    return (!option.is_positional() || is_the_mod(option)) && option.role != Role::output &&
           option.role != Role::writes;
}

void collect_keys(const Command& command, std::vector<std::string_view>& keys) {
    for (const Option& option : command.all_options())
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
    fail_at(node.source(),
            fmt::format("{} takes {}", key_of(option), is_the_mod(option) ? "PATH" : option.value));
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

// The project file's values are as seen from its `folder`.
void start_paths_at(const Path& folder, const Option& option, std::vector<std::string>& values) {
    for (std::string& value : values)
        if (is_path(option, folder / value))
            value = (value == "." && !folder.empty() ? folder : folder / value).generic_string();
}

const toml::table& table_at(const toml::node& node, std::string_view complaint) {
    if (!node.is_table())
        fail_at(node.source(), complaint);
    return *node.as_table();
}

Grade grade_of(const toml::key& rule, const toml::node& value, bool tools_own) {
    Grade grade{std::string(rule.str()), std::nullopt, static_cast<int>(rule.source().begin.line),
                tools_own};
    const std::string word = to_lower(value.value_or(std::string_view()));
    for (const Severity severity : {Severity::note, Severity::warning, Severity::error})
        if (word == name_of(severity))
            grade.severity = severity;
    if (!grade.severity && word != "off")
        fail_at(value.source(),
                fmt::format(R"({} takes "off", "note", "warning" or "error")", grade.rule));
    return grade;
}

std::string text_at(const toml::table& table, std::string_view key) {
    const toml::node* node = table.get(key);
    if (node != nullptr && !node->is_string())
        fail_at(node->source(), fmt::format("{} takes text in quotes", key));
    return table[key].value_or("");
}

Waiver waiver_of(const toml::table& table, bool tools_own) {
    check_keys(table, waiver_keys);
    Waiver waiver{.rule = text_at(table, "rule"),
                  .file = text_at(table, "file"),
                  .object = text_at(table, "object"),
                  .line = static_cast<int>(table.source().begin.line),
                  .tools_own = tools_own};
    if (waiver.rule.empty())
        fail_at(table.source(), "a waiver must name its rule");
    if (const auto at = table["at"]) {
        if (!at[0].is_number() || !at[1].is_number() || at[2])
            fail_at(at.node()->source(), "at takes [x, y]");
        waiver.at = {at[0].value_or(0.0), at[1].value_or(0.0)};
    }
    return waiver;
}

void add_policy(Policy& policy, const toml::table& table, bool tools_own) {
    if (const toml::node* rules = table.get("rules"))
        for (const auto& [rule, value] : table_at(*rules, "rules must be a table: [rules]"))
            policy.grades.push_back(grade_of(rule, value, tools_own));
    if (const toml::node* waivers = table.get("waive")) {
        constexpr std::string_view complaint = "each waiver must be a table of its own: [[waive]]";
        if (!waivers->is_array())
            fail_at(waivers->source(), complaint);
        for (const toml::node& waiver : *waivers->as_array())
            policy.waivers.push_back(waiver_of(table_at(waiver, complaint), tools_own));
    }
}

} // namespace

std::string_view key_of(const Option& option) {
    return is_the_mod(option) ? "mod" : option.name.substr(2);
}

bool is_top_level_key(std::string_view key) {
    return std::ranges::count(top_level_keys, key) > 0;
}

bool is_path(const Option& option, const Path& value) {
    std::error_code ignored;
    return option.role == Role::input || option.role == Role::path ||
           (option.role == Role::name_or_path && exists(value, ignored));
}

struct ProjectFile::Document {
    toml::table top;
};

std::optional<ProjectFile> ProjectFile::find() {
    const std::optional<Path> folder = nearest_folder_with(project_file_name);
    if (!folder)
        return std::nullopt;
    const Path path =
        (*folder / project_file_name).lexically_relative(std::filesystem::current_path());
    return ProjectFile(read_file(path.generic_string()));
}

ProjectFile::ProjectFile(const Blob& toml)
    : document_(std::make_shared<Document>(Document{parse_toml(read_text(toml))})),
      folder_(Path(toml.origin().file).parent_path()) {
    check_keys(document_->top, top_level_keys);
}

std::vector<StoredOption> ProjectFile::fill_in(const Command& tool, std::span<const Option> options,
                                               Arguments& arguments) const {
    const toml::table& top = document_->top;
    if (const toml::table* own = top[tool.name].as_table()) {
        std::vector<std::string_view> keys{"rules", "waive"};
        collect_keys(tool, keys);
        check_keys(*own, keys);
    }
    std::vector<StoredOption> stored;
    for (const Option& option : options) {
        if (!may_be_stored(option) || arguments.has(option))
            continue;
        const auto own = top[tool.name][key_of(option)];
        if (const toml::node* node = own ? own.node() : top.get(key_of(option))) {
            std::vector<std::string> values = values_of(*node, option);
            start_paths_at(folder_, option, values);
            arguments.set(option, std::move(values));
            stored.push_back({option, fmt::format("{}: line {}", *top.source().path,
                                                  node->source().begin.line)});
        } else if (is_the_mod(option)) {
            arguments.set(option, {folder_.empty() ? "." : folder_.generic_string()});
        }
    }
    return stored;
}

Policy ProjectFile::policy(const Command& tool) const {
    Policy policy{.origin = {*document_->top.source().path}, .top = canonical(folder_ / ".")};
    add_policy(policy, document_->top, false);
    if (const toml::table* own = document_->top[tool.name].as_table())
        add_policy(policy, *own, true);
    return policy;
}

} // namespace mw::cli
