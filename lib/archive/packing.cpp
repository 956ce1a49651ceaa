#include "archive/packing.hpp"

#include "archive/grp.hpp"
#include "archive/rules.hpp"
#include "base/name.hpp"
#include "base/text.hpp"
#include "base/text_file.hpp"

#include <algorithm>
#include <unordered_map>

namespace mw {

ArchiveKind kind_to_pack(const Path& output) {
    const std::string name = output.string();
    for (const std::string_view extension : {".wad", ".ssi", ".rff", ".7z", ".pk7"})
        if (has_extension(name, extension))
            fail(Origin{name}, "pack writes GRP and ZIP archives, not {} files", extension);
    for (const std::string_view extension : {".zip", ".pk3", ".pk4", ".ipk3"})
        if (has_extension(name, extension))
            return ArchiveKind::zip;
    return ArchiveKind::grp;
}

std::vector<std::string> read_name_list(const Blob& list) {
    const Blob text = read_text(list);
    std::vector<std::string> items;
    for (std::string_view line : text_lines(text)) {
        line = trim(line);
        if (line.size() > 1 && line.front() == '"' && line.back() == '"')
            line = line.substr(1, line.size() - 2);
        if (!line.empty() && !line.starts_with('#'))
            std::ranges::replace(items.emplace_back(line), '\\', '/');
    }
    return items;
}

void fit_names(std::vector<NamedFile>& files, ArchiveKind kind, Findings& findings) {
    if (kind == ArchiveKind::grp) // It holds the GRP's own CRC, so its place is beside it.
        std::erase_if(files,
                      [](const NamedFile& file) { return has_extension(file.name, ".grpinfo"); });
    std::unordered_map<Name, const NamedFile*> first_by_name;
    for (NamedFile& file : files) {
        if (kind == ArchiveKind::grp)
            file.name = to_upper(name_behind(leaf_of(file.name)));
        if (kind == ArchiveKind::grp && file.name.size() > grp_name_length)
            findings.push_back(
                {&name_too_long, file.origin(),
                 fmt::format(
                     "the name takes {} bytes and a GRP holds {}; shorten it, or pack a ZIP",
                     file.name.size(), grp_name_length)});
        const auto [first, is_new] = first_by_name.emplace(Name(file.name), &file);
        if (!is_new)
            findings.push_back({&names_collide, file.origin(),
                                fmt::format("this and {} would both be {}; rename or ignore one",
                                            first->second->origin().describe(), file.name)});
    }
}

void refuse_external_files(std::span<const NamedFile> files, Findings& findings) {
    for (const NamedFile& file : files)
        if (const auto* loose = std::get_if<ArchivedFile>(&file.contents);
            loose != nullptr && loose->entry->external)
            findings.push_back(
                {&link_leaves_folder, file.origin(),
                 fmt::format("a link leads from here to {}, outside the folder; pass "
                             "--follow-links to pack it, or ignore it",
                             resolve_links(file.origin().file).value_or("").generic_string())});
}

} // namespace mw
