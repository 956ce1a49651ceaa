#include "script/def/def.hpp"
#include "script/def/parser.hpp"

namespace mw::script::def {

AddOnInfo read_grpinfo(const Blob& file) {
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

} // namespace mw::script::def
