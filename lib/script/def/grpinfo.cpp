#include "script/def/grpinfo.hpp"

#include "script/def/parser.hpp"

namespace mw::script::def {

std::vector<GrpInfo> read_grpinfo(Sources& sources, const Blob& file) {
    const DefinedNames no_names;
    const FileId id = sources.add_root(file);
    const auto number = [&](const Argument& argument) -> std::optional<GrpInfo::Number> {
        const auto value = parse_integer(argument.text);
        const std::size_t start = sources.text(id).data() - file.text().data();
        const std::size_t offset = file.text().find(argument.text, start + argument.place.offset);
        if (!value || offset == std::string_view::npos)
            return std::nullopt;
        return GrpInfo::Number{static_cast<std::uint32_t>(*value), offset, argument.text.size()};
    };
    Parser parser(sources, id, target_of(Port::eduke32), no_names);
    std::vector<GrpInfo> blocks;
    while (const auto statement = parser.next(grpinfo_statements())) {
        GrpInfo& info = blocks.emplace_back(GrpInfo{.place = statement->place});
        for (const Statement& key : statement->block) {
            const Argument& value = key.arguments[0];
            if (key.is("name"))
                info.name = value.text;
            else if (key.is("scriptname"))
                info.con = value.text;
            else if (key.is("defname"))
                info.def = value.text;
            else if (key.is("size"))
                info.size = number(value);
            else if (key.is("crc"))
                info.crc = number(value);
        }
    }
    return blocks;
}

} // namespace mw::script::def
