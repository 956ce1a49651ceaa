#include "game/buildeng/manifests/grpinfo_file.hpp"

#include "base/name.hpp"
#include "base/outputs.hpp"
#include "base/spelling.hpp"
#include "base/text.hpp"
#include "script/def/grpinfo.hpp"
#include "script/rules.hpp"
#include "text/file_search.hpp"

#include <algorithm>
#include <map>
#include <set>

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

using script::def::GrpInfo;

constexpr const char* described_extensions[] = {".grp", ".zip", ".ssi", ".pk3", ".pk4", ".dat"};

bool can_be_described(const Archive& archive) {
    std::error_code ignored;
    return (archive.kind() == ArchiveKind::grp || archive.kind() == ArchiveKind::zip ||
            archive.kind() == ArchiveKind::ssi) &&
           is_regular_file(archive.path(), ignored);
}

GrpInfoFile measured(const Archive& archive) {
    if (!can_be_described(archive))
        fail(Origin{archive.path().string()},
             "a .grpinfo describes a GRP, SSI or ZIP; pack it first");
    return {file_size(archive.path()), file_crc(archive.path())};
}

std::optional<Path> find_archive_beside(const Path& grpinfo) {
    script::FileSearch search;
    for (const char* extension : described_extensions)
        if (const auto file = search.find_beside(grpinfo, grpinfo.stem().string() + extension))
            return file->origin().file;
    return std::nullopt;
}

// Of several, one that is right already, or else the only one that no file beside it has the size
// for.
const GrpInfo& block_for(const GrpInfoFile& archive, std::span<const GrpInfo> blocks,
                         const Path& grpinfo) {
    std::set<std::uint64_t> sizes_beside;
    std::error_code no_file;
    for (const auto& item : std::filesystem::directory_iterator(grpinfo.parent_path() / "."))
        sizes_beside.insert(item.file_size(no_file));
    sizes_beside.erase(archive.size);
    std::vector<const GrpInfo*> candidates;
    for (const GrpInfo& block : blocks) {
        if (blocks.size() == 1 || block.describes(archive.size, archive.crc))
            return block;
        if (!block.size || !sizes_beside.contains(block.size->value))
            candidates.push_back(&block);
    }
    if (candidates.size() != 1)
        fail(Origin{grpinfo.string()},
             "it has {} that could be meant, and --update needs exactly one; put the archives that "
             "the others describe beside it",
             counted(candidates.size(), "grpinfo block"));
    return *candidates.front();
}

} // namespace

const Rule grpinfo_stale{
    "grpinfo-stale", Severity::warning, "A .grpinfo no longer describes its archive.",
    "EDuke32 knows an archive by its size and CRC, which change with every repack. It does not "
    "offer the add-on, loads none of the roots named there, and logs nothing. Run `grptool grpinfo "
    "--update FILE`."};

std::optional<Blob> find_grpinfo(const Archive& archive) {
    if (archive.kind() == ArchiveKind::loose_file)
        return std::nullopt;
    std::error_code not_on_disk;
    const Path path = canonical(archive.path(), not_on_disk); // "." hides a folder's name.
    const bool is_folder = is_directory(path, not_on_disk);
    if (!path.empty()) {
        const Path name = is_folder ? path.filename() : path.stem();
        if (const auto beside = script::FileSearch().find_beside(path, name.string() + ".grpinfo"))
            return beside->read();
    }
    // A folder's own counts even if the folder is seen as a GRP, which would leave it out.
    const Archive whole =
        is_folder && archive.kind() == ArchiveKind::grp ? Archive::open(archive.path()) : archive;
    for (const Entry& entry : whole.entries())
        if (has_extension(entry.name, ".grpinfo") && leaf_of(entry.name) == entry.name)
            return whole.read(entry);
    return std::nullopt;
}

Findings check_grpinfo(const Archive& archive) {
    script::Sources sources;
    try {
        const std::optional<Blob> file = find_grpinfo(archive);
        if (!file)
            return {};
        const std::vector<GrpInfo> blocks = script::def::read_grpinfo(sources, *file);
        const std::optional<Path> described =
            can_be_described(archive) ? archive.path() : find_archive_beside(file->origin().file);
        // One inside an archive cannot hold that archive's CRC, and the game never reads it.
        if (blocks.empty() || !described || !file->origin().entry.empty())
            return sources.findings();
        const GrpInfoFile now{file_size(*described), file_crc(*described)};
        if (std::ranges::none_of(
                blocks, [&](const GrpInfo& block) { return block.describes(now.size, now.crc); }))
            sources
                .report(grpinfo_stale, blocks.front().place,
                        fmt::format("{} now has size {} and crc 0x{:08X}, which this .grpinfo does "
                                    "not give; run `grptool grpinfo --update` on it",
                                    described->filename().string(), now.size, now.crc))
                .objects = {object("file", described->filename().string())};
        return sources.findings();
    } catch (const Error& error) {
        return {unreadable(error)};
    }
}

Path archive_described_by(const Path& grpinfo) {
    if (const auto archive = find_archive_beside(grpinfo))
        return *archive;
    fail(Origin{grpinfo.string()}, "there is no archive of its name beside it; name the archive");
}

GrpInfoFile update_grpinfo(const Archive& archive, const Path& grpinfo) {
    GrpInfoFile file = measured(archive);
    const FileEdit edit(grpinfo);
    const Blob old = read_file(grpinfo);
    script::Sources sources;
    const std::vector<GrpInfo> blocks = script::def::read_grpinfo(sources, old);
    const GrpInfo& block = block_for(file, blocks, grpinfo);
    if (!block.size || !block.crc)
        fail(old.origin(), "the block at line {} has no number for its {}",
             sources.line(block.place), block.size ? "crc" : "size");

    // The later is replaced first, so that the other stays where it is.
    std::map<std::size_t, std::pair<std::size_t, std::string>, std::greater<>> changes;
    if (block.size->value != file.size)
        changes[block.size->offset] = {block.size->length, std::to_string(file.size)};
    if (block.crc->value != file.crc)
        changes[block.crc->offset] = {block.crc->length, fmt::format("0x{:08X}", file.crc)};
    file.text = old.text();
    for (const auto& [offset, change] : changes)
        file.text.replace(offset, change.first, change.second);
    if (!changes.empty())
        edit.write(file.text);
    return file;
}

GrpInfoFile write_grpinfo(const Archive& archive, const GrpInfoOptions& options, const Path& output,
                          bool force, Findings& findings) {
    const Path& path = archive.path();
    GrpInfoFile file = measured(archive);
    const std::string name = options.name.empty() ? path.stem().string() : options.name;
    std::vector<GrpInfoField> fields{{"name", quoted_value("--name", name), options.name.empty()}};
    add_root(fields, "scriptname", "--script", options.script, archive, findings);
    add_root(fields, "defname", "--def", options.def, archive, findings);
    add_root(fields, "rtsname", "--rts", options.rts, archive, findings);
    file.text = "grpinfo\n{\n";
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
