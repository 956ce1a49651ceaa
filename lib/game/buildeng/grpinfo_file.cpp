#include "game/buildeng/grpinfo_file.hpp"

#include "base/name.hpp"
#include "base/outputs.hpp"
#include "base/spelling.hpp"
#include "base/text.hpp"
#include "script/rules.hpp"
#include "text/file_search.hpp"

#include <algorithm>

namespace mw::build {
namespace {

constexpr int add_on_flags = 1 | 16;
constexpr int stand_alone_flags = 1 | 256;

struct GrpInfoField {
    std::string_view key;
    std::string value;
    bool is_default = false;

    std::string start() const { return fmt::format("    {:<10} ", key); }
    std::string line() const { return start() + value; }
};

std::uint32_t file_crc(const Path& path) {
    const Archive file = Archive::of_file(path);
    return file.crc(file.entries().front());
}

// The DEF tokeniser has no escapes, and finds comments even between quotes.
std::string quoted_value(std::string_view option, const std::string& text) {
    for (const std::string_view bad : {"\"", "//", "/*", "\n", "\r"})
        if (text.find(bad) != text.npos)
            fail_usage(option, "{} cannot hold {}, since EDuke32 would misread the file", option,
                       bad);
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
    fail_usage("--dependency",
               "--dependency takes an archive, a CRC such as 0xFD3DCFF1, a symbol such as "
               "DUKE15_CRC, or none; {} is none of these",
               typed);
}

void add_root(std::vector<GrpInfoField>& fields, std::string_view key, std::string_view option,
              const std::string& name, const Archive& archive, Findings& findings) {
    if (name.empty())
        return;
    fields.push_back({key, quoted_value(option, name)});
    // Only a warning, since the game that it depends on may have the file.
    if (archive.find(script::tidy_path(name)) == nullptr)
        findings.push_back({&script::missing_file,
                            {archive.path().string()},
                            fmt::format("it holds no {}, which {} names{}", name, option,
                                        did_you_mean(name, archive.entries(), &Entry::name)),
                            {object("file", name)},
                            Severity::warning});
}

// The first line of `old` that `fields` neither repeat nor were asked to change.
std::string grpinfo_loss(std::span<const GrpInfoField> fields, const Blob& old) {
    const std::vector<std::string_view> lines = split_lines(old.text());
    if (std::ranges::count(lines, "grpinfo") != 1)
        return "it is no .grpinfo of one archive";
    for (const std::string_view line : lines) {
        const auto carries_on = [&](const GrpInfoField& field) {
            const bool has_comment = line.find("//") != line.npos || line.find("/*") != line.npos;
            // The flags follow from the dependency, unless someone has set others.
            if (field.key == "flags")
                return line == field.start() + std::to_string(add_on_flags) ||
                       line == field.start() + std::to_string(stand_alone_flags);
            return field.is_default ? line == field.line()
                                    : line.starts_with(field.start()) && !has_comment;
        };
        if (!line.empty() && line != "grpinfo" && line != "{" && line != "}" &&
            std::ranges::none_of(fields, carries_on))
            return fmt::format("its line `{}` would be lost", trim(line));
    }
    return "";
}

} // namespace

GrpInfoFile write_grpinfo(const Archive& archive, const GrpInfoOptions& options, const Path& output,
                          bool force, Findings& findings) {
    const Path& path = archive.path();
    if (archive.kind() != ArchiveKind::grp && archive.kind() != ArchiveKind::zip &&
        archive.kind() != ArchiveKind::ssi)
        fail(Origin{path.string()}, "a .grpinfo describes a GRP, SSI or ZIP; pack it first");

    const std::string name = options.name.empty() ? path.stem().string() : options.name;
    std::vector<GrpInfoField> fields{{"name", quoted_value("--name", name), options.name.empty()}};
    add_root(fields, "scriptname", "--script", options.script, archive, findings);
    add_root(fields, "defname", "--def", options.def, archive, findings);
    add_root(fields, "rtsname", "--rts", options.rts, archive, findings);
    GrpInfoFile file{file_size(path), file_crc(path), "grpinfo\n{\n"};
    const std::string dependency = dependency_of(options.dependency);
    fields.push_back({"size", std::to_string(file.size)});
    fields.push_back({"crc", fmt::format("0x{:08X}", file.crc)});
    fields.push_back({"dependency", dependency, options.dependency.empty()});
    fields.push_back(
        {"flags", std::to_string(dependency == "0" ? stand_alone_flags : add_on_flags)});
    for (const GrpInfoField& field : fields)
        file.text += field.line() + '\n';
    file.text += "}\n";

    check_output(output, force,
                 [&](const Path& old) { return grpinfo_loss(fields, read_file(old)); });
    write_file(output, file.text);
    return file;
}

} // namespace mw::build
