#include "script/def/def.hpp"
#include "script/def/parser.hpp"

namespace mw::script::def {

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

AddOnInfo read_grpinfo(const LoadOrder& files) {
    const std::span<const Archive> archives = files.archives();
    for (auto archive = archives.rbegin(); archive != archives.rend(); ++archive)
        for (const Entry& entry : archive->entries())
            if (has_extension(entry.name, ".grpinfo") && leaf_of(entry.name) == entry.name)
                return read_grpinfo_file(archive->read(entry));
    return {};
}

} // namespace mw::script::def
