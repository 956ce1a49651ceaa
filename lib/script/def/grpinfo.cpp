#include "script/def/def.hpp"
#include "script/def/parser.hpp"

namespace mw::script::def {
namespace {

AddOnInfo read_grpinfo_file(const Blob& file) {
    Sources sources;
    const DefinedNames no_names;
    Parser parser(sources, sources.add_root(file), target_of(Port::eduke32), no_names);
    AddOnInfo info;
    while (const auto statement = parser.next(grpinfo_statements()))
        for (const Statement& key : statement->block) {
            if (key.is("scriptname") && info.con.empty())
                info.con = key.arguments[0].text;
            if (key.is("defname") && info.def.empty())
                info.def = key.arguments[0].text;
        }
    return info;
}

std::optional<Blob> grpinfo_of(const Archive& archive) {
    std::error_code not_on_disk;
    const Path path = canonical(archive.path(), not_on_disk); // "." hides a folder's name.
    if (!not_on_disk) {
        const Path name = is_directory(path, not_on_disk) ? path.filename() : path.stem();
        if (const auto beside = FileSearch().find_beside(path, name.string() + ".grpinfo"))
            return beside->read();
    }
    for (const Entry& entry : archive.entries())
        if (has_extension(entry.name, ".grpinfo") && leaf_of(entry.name) == entry.name)
            return archive.read(entry);
    return std::nullopt;
}

} // namespace

AddOnInfo read_grpinfo(const LoadOrder& files) {
    const std::span<const Archive> archives = files.archives();
    for (auto archive = archives.rbegin(); archive != archives.rend(); ++archive)
        if (const std::optional<Blob> file = grpinfo_of(*archive))
            return read_grpinfo_file(*file);
    return {};
}

} // namespace mw::script::def
