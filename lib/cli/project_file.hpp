#pragma once

#include "cli/command.hpp"
#include "report/policy.hpp"

#include <memory>

namespace mw::cli {

inline constexpr std::string_view project_file_name = "modwright.toml";

// The name under which the project file stores it.
std::string_view key_of(const Option& option);
// Whether it may stand at the file's top, for every tool.
bool is_top_level_key(std::string_view key);
// Whether the option's value is a path on disk, and so depends on where it is seen from.
bool is_path(const Option& option, const Path& value);

// An option that took its value from the project file.
struct StoredOption {
    Option option;
    std::string place; // "modwright.toml: line 3".
};

// modwright.toml in the working folder or above it, whose paths start at its own folder. A key at
// the top is an option that tools share, without its dashes; a table named after a tool holds any
// of that tool's options, and beats the top. Both places may also grade rules, in a table `rules`,
// and waive findings, in a list of tables `waive`.
class ProjectFile {
public:
    static std::optional<ProjectFile> find();
    explicit ProjectFile(const Blob& toml);

    // Gives the options that the command line left unset their values from the file.
    std::vector<StoredOption> fill_in(const Command& tool, std::span<const Option> options,
                                      Arguments& arguments) const;

    Policy policy(const Command& tool) const;

private:
    struct Document;
    std::shared_ptr<const Document> document_;
    Path folder_; // From the working folder; empty if it is that.
};

} // namespace mw::cli
