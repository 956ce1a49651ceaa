#include "report/identity.hpp"

#include "base/name.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace mw {

bool is_renumbered(const Object& object) {
    constexpr std::string_view kinds[] = {"wall",   "sprite",  "sector", "line", "thing",
                                          "vertex", "sidedef", "seg",    "node", "subsector"};
    return holds_alternative<std::int64_t>(object.id) && std::ranges::count(kinds, object.kind) > 0;
}

std::string place_of(const Finding& finding) {
    if (const auto& at = finding.map_position)
        return fmt::format("{},{}", at->x + 0.0, at->y + 0.0); // The sum makes -0 into 0.
    return finding.text_position ? comparable(trim(finding.text_position->source_line)) : "";
}

std::string lasting_objects(const Finding& finding) {
    std::string text;
    for (const Object& object : finding.objects)
        text += (is_renumbered(object) ? object.kind : comparable(object.text())) + ' ';
    return text;
}

std::string comparable(std::string_view text) {
    std::string ascii = to_upper(text);
    // JSON cannot hold bytes that are not UTF-8, so only ASCII is sure to come back as it went.
    std::erase_if(ascii, [](char c) { return (c & 0x80) != 0; });
    return ascii;
}

} // namespace mw
