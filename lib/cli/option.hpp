#pragma once

#include <string_view>

namespace mw::cli {

enum class Role {
    setting,
    input,        // A path that must exist, and that no output may replace.
    path,         // One that need not exist.
    name_or_path, // A file of the mod by its name there, or any file by its path.
    // A path that is written. Never taken from the project file.
    output,
    writes, // Any other option that changes files. Never taken from the project file either.
};

enum class Count { optional, one, any, some };

// An option ("--size") or, without dashes, a positional argument ("MAP").
struct Option {
    std::string_view name;
    std::string_view value; // What --help calls an option's value; empty for a flag.
    std::string_view help;
    Role role = Role::setting;
    Count count = Count::optional;
    std::string_view short_name;

    bool is_positional() const { return !name.starts_with('-'); }
    bool is_flag() const { return !is_positional() && value.empty(); }
    bool is_required() const { return count == Count::one || count == Count::some; }
    bool is_repeatable() const { return count == Count::any || count == Count::some; }
};

// The required -o of a command.
constexpr Option output_option(std::string_view value, std::string_view help,
                               Count count = Count::one) {
    return {"--output", value, help, Role::output, count, "-o"};
}

// Every command has these four.
inline constexpr Option format_option{"--format", "FORMAT",
                                      "How results are printed: text, json, github or sarif"};
inline constexpr Option jobs_option{
    .name = "--jobs", .value = "N", .help = "Threads (default: all cores)", .short_name = "-j"};
inline constexpr Option strict_option{"--strict", "", "Warnings fail too"};
inline constexpr Option no_fold_option{"--no-fold", "",
                                       "Print every finding, however many share a kind or a cause"};

// Every check has these two.
inline constexpr Option baseline_option{
    "--baseline", "FILE.json", "Show only the findings that are not in this file", Role::input};
inline constexpr Option write_baseline_option{
    "--write-baseline", "FILE.json", "Accept the present findings, and store them for --baseline",
    Role::output};

// A command lists those of these that it uses.
inline constexpr Option base_option{
    "--base", "PATH",
    "Game data or an earlier add-on: an archive or folder. Repeatable; later wins", Role::input,
    Count::any};
inline constexpr Option target_option{"--target", "NAME", "The game or port whose rules apply"};
inline constexpr Option palette_option{
    "--palette", "FILE", "The game's palette: PALETTE.DAT, raw, JASC or a paletted PNG",
    Role::input};
inline constexpr Option root_con_option{
    "--script", "FILE", "The root CON file: a name in the mod, or a path", Role::name_or_path};
inline constexpr Option root_def_option{
    "--def", "FILE", "The root DEF file: a name in the mod, or a path", Role::name_or_path};
inline constexpr Option report_option{"--report", "FILE.html", "Also write a page to look through",
                                      Role::output};

// Every check, and every command with an output, has this.
inline constexpr Option force_option{
    "--force", "", "Replace an output even if something in it would be lost", Role::writes};

} // namespace mw::cli
