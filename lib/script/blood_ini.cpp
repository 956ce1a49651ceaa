#include "script/blood_ini.hpp"

#include "base/text.hpp"

#include <cstdlib>

namespace mw::script {

long IniSection::Value::number() const {
    return std::strtol(std::string(text).c_str(), nullptr, 0);
}

const IniSection::Value* IniSection::find(std::string_view key) const {
    const auto found = values.find(Name(key));
    return found == values.end() ? nullptr : &found->second;
}

const IniSection* Ini::find(std::string_view section) const {
    const auto found = sections.find(Name(section));
    return found == sections.end() ? nullptr : &found->second;
}

Ini read_ini(const Sources& sources, FileId file) {
    const std::string_view text = sources.text(file);
    Ini ini;
    IniSection* open = nullptr;
    for (const std::string_view whole : split_lines(text)) {
        const std::string_view line = trim(whole);
        if (line.empty() || line.starts_with(';'))
            continue;
        const Place place{file, static_cast<std::uint32_t>(line.data() - text.data())};
        if (const std::size_t bracket = line.find(']');
            line.starts_with('[') && bracket != std::string_view::npos) {
            const Name name(line.substr(1, bracket - 1));
            open = nullptr;
            if (line.data() + bracket + 1 != whole.data() + whole.size())
                ini.hidden_sections.emplace(name, place);
            else if (!ini.sections.contains(name))
                open = &ini.sections.emplace(name, IniSection{place}).first->second;
        } else if (const std::size_t sign = line.find('=');
                   open != nullptr && sign != std::string_view::npos) {
            open->values.emplace(Name(trim(line.substr(0, sign))),
                                 IniSection::Value{trim(line.substr(sign + 1)), place});
        }
    }
    return ini;
}

} // namespace mw::script
