#include "sources.hpp"

#include "rules.hpp"

#include "archive/grp.hpp"
#include "archive/source_folder.hpp"
#include "base/name.hpp"
#include "base/text.hpp"
#include "game/buildeng/source_folder.hpp"

#include <algorithm>
#include <unordered_map>

namespace mw::grptool {

const Rule name_too_long{"name-too-long", Severity::error, "A name does not fit in a GRP",
                         "A GRP holds 12 characters of a name, the extension included. Rename the "
                         "file, or pack a ZIP."};

const Rule names_collide{"names-collide", Severity::error, "Two files would have one name",
                         "The games ignore letter case, and a GRP has no folders, so one of the "
                         "files could never be loaded. Rename or ignore one."};

namespace {

class SourceList {
public:
    SourceList(const cli::Arguments& arguments, Path output, Findings& findings)
        : arguments_(arguments), output_(std::move(output)), findings_(findings) {}

    std::vector<NamedFile> files;

    void add(const std::string& source) {
        if (!source.starts_with('@')) {
            add_path(source, source);
            return;
        }
        const Path list = source.substr(1);
        refuse_to_replace(list, output_);
        for (const std::string& item : read_name_list(list))
            add_path(list.parent_path() / item, item);
    }

private:
    void add_path(const Path& path, const Path& as_typed) {
        if (std::error_code ignored; is_directory(path, ignored)) {
            for (NamedFile& file : folder_sources(path, arguments_, findings_))
                if (!is_earlier_output(file))
                    files.push_back(std::move(file));
            return;
        }
        refuse_to_replace(path, output_);
        const Archive file = Archive::of_file(path);
        const Path name = as_typed.lexically_normal();
        const bool lies_below = name.is_relative() && *name.begin() != "..";
        files.push_back({(lies_below ? name : name.filename()).generic_string(),
                         ArchivedFile{file, file.entries().data()}});
    }

    // Packing a folder into a file inside it must work a second time.
    bool is_earlier_output(const NamedFile& file) const {
        if (!equal_ignoring_case(leaf_of(file.name), output_.filename().string()) ||
            !same_file(file.origin().file, output_))
            return false;
        if (Archive::open_any(output_).kind() == ArchiveKind::loose_file)
            refuse_to_replace(file.origin().file, output_);
        return true;
    }

    const cli::Arguments& arguments_;
    Path output_;
    Findings& findings_;
};

} // namespace

std::vector<NamedFile> folder_sources(const Path& folder, const cli::Arguments& arguments,
                                      Findings& findings) {
    return build::source_files(Archive::open(folder), arguments.base(), cli::mod_options(arguments),
                               findings);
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

std::vector<NamedFile> gather_sources(const cli::Arguments& arguments, const Path& output,
                                      ArchiveKind kind, Findings& findings) {
    SourceList sources(arguments, output, findings);
    for (const std::string& source : arguments.texts(sources_argument))
        sources.add(source);
    fit_names(sources.files, kind, findings);
    if (sources.files.empty() && findings.empty())
        fail(Origin{arguments.text(sources_argument)}, "there are no files in it to pack");
    return std::move(sources.files);
}

} // namespace mw::grptool
