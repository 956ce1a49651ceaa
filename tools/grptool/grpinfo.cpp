#include "commands.hpp"

#include "base/name.hpp"
#include "base/spelling.hpp"
#include "base/text.hpp"
#include "script/rules.hpp"
#include "text/file_search.hpp"

namespace mw::grptool {
namespace {

constexpr cli::Option described_argument{"ARCHIVE", "", "The add-on: a GRP, SSI or ZIP",
                                         cli::Role::input, cli::Count::one};
constexpr cli::Option grpinfo_output = cli::output_option(
    "FILE", "Where to write (default: beside the archive, as .grpinfo)", cli::Count::optional);
constexpr cli::Option title_option{"--name", "TEXT", "The name in EDuke32's list of games"};
constexpr cli::Option rts_option{"--rts", "FILE", "Its RTS file"};
constexpr cli::Option dependency_option{
    "--dependency", "GAME",
    "What it needs: an archive, a CRC, a symbol such as DUKE13_CRC, or none (default: DUKE15_CRC)"};

constexpr int add_on_flags = 1 | 16;
constexpr int stand_alone_flags = 1 | 256;

std::uint32_t file_crc(const Path& path) {
    const Archive file = Archive::of_file(path);
    return file.crc(file.entries().front());
}

// The DEF tokeniser has no escapes, and finds comments even between quotes.
std::string quoted_value(const cli::Option& option, const std::string& text) {
    for (const std::string_view bad : {"\"", "//", "/*", "\n", "\r"})
        if (text.find(bad) != text.npos)
            fail("{} cannot hold {}, since EDuke32 would misread the file", option.name, bad);
    return '"' + text + '"';
}

std::string dependency_of(const std::string& typed) {
    if (typed.empty())
        return "DUKE15_CRC";
    if (equal_ignoring_case(typed, "none"))
        return "0";
    if (std::error_code ignored; is_regular_file(Path(typed), ignored))
        return fmt::format("0x{:08X}", file_crc(typed));
    std::string upper = to_upper(typed);
    const auto only = [&](std::size_t from, std::string_view letters) {
        return upper.size() > from && upper.find_first_not_of(letters, from) == upper.npos;
    };
    if (upper.starts_with("0X") && upper.size() <= 10 && only(2, "0123456789ABCDEF"))
        return "0x" + upper.substr(2);
    if (parse_number<std::int32_t>(typed) ||
        (upper.ends_with("_CRC") && only(0, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_")))
        return upper;
    fail_usage(
        "--dependency",
        "--dependency takes an archive, a CRC such as 0xFD3DCFF1, a symbol such as DUKE15_CRC, or "
        "none; {} is none of these",
        typed);
}

Report run_grpinfo(const cli::Arguments& arguments) {
    const Archive archive = Archive::open(arguments.path(described_argument));
    const Path& path = archive.path();
    if (archive.kind() != ArchiveKind::grp && archive.kind() != ArchiveKind::zip &&
        archive.kind() != ArchiveKind::ssi)
        fail(Origin{path.string()}, "a .grpinfo describes a GRP, SSI or ZIP; pack it first");

    Findings findings;
    std::string text = "grpinfo\n{\n";
    const auto add = [&](std::string_view key, const auto& value) {
        text += fmt::format("    {:<10} {}\n", key, value);
    };
    add("name",
        quoted_value(title_option, arguments.has(title_option) ? arguments.text(title_option)
                                                               : path.stem().string()));
    for (const auto& [key, option] : {std::pair{"scriptname", cli::root_con_option},
                                      {"defname", cli::root_def_option},
                                      {"rtsname", rts_option}}) {
        if (!arguments.has(option))
            continue;
        const std::string name = arguments.text(option);
        add(key, quoted_value(option, name));
        // Only a warning, since the game that it depends on may have the file.
        if (archive.find(script::tidy_path(name)) == nullptr)
            findings.push_back({&script::missing_file,
                                {path.string()},
                                fmt::format("it holds no {}, which {} names{}", name, option.name,
                                            did_you_mean(name, archive.entries(), &Entry::name)),
                                {object("file", name)},
                                Severity::warning});
    }
    const std::uint64_t size = file_size(path);
    const std::uint32_t crc = file_crc(path);
    const std::string dependency = dependency_of(arguments.text(dependency_option));
    add("size", size);
    add("crc", fmt::format("0x{:08X}", crc));
    add("dependency", dependency);
    add("flags", dependency == "0" ? stand_alone_flags : add_on_flags);
    text += "}\n";

    const Path output = arguments.has(grpinfo_output) ? arguments.path(grpinfo_output)
                                                      : Path(path).replace_extension(".grpinfo");
    // Nobody named this file, and it may have been written by hand.
    if (!arguments.has(grpinfo_output) && exists(output) &&
        (!arguments.has(cli::force_option) || same_file(output, path)))
        fail(Origin{output.string()}, "it is already there; --force or -o replaces it");
    write_file(output, text);
    return {.findings = std::move(findings),
            .data = {{"size", size}, {"crc32", fmt::format("{:08x}", crc)}},
            .summary =
                fmt::format("wrote {} for {} bytes with CRC 0x{:08X}", output.string(), size, crc)};
}

} // namespace

cli::Command grpinfo_command() {
    return {"grpinfo",
            "Write the .grpinfo that puts an add-on in EDuke32's list of games",
            "grptool grpinfo MYMOD.GRP --name 'My Mod' --script MYMOD.CON -o mymod.grpinfo",
            {described_argument, grpinfo_output, title_option, cli::root_con_option,
             cli::root_def_option, rts_option, dependency_option},
            run_grpinfo};
}

} // namespace mw::grptool
