#include "name_lists.hpp"

#include "base/name.hpp"
#include "base/text.hpp"

namespace mw::wadtex {

std::string some(std::string_view noun, const Names& names, std::string_view plural) {
    constexpr std::size_t most_shown = 10;
    if (names.size() == 1)
        return fmt::format("{} {}", noun, names.front());
    std::vector<std::string> texts;
    for (const doom::LumpName name : names)
        texts.emplace_back(name.text());
    return fmt::format("{} ({})", counted(names.size(), noun, plural), listed(texts, most_shown));
}

Finding finding_about(const Rule& rule, Origin origin, std::string_view kind, const Names& names,
                      std::string message) {
    Finding finding{&rule, std::move(origin), std::move(message)};
    for (const doom::LumpName name : names)
        finding.objects.push_back(object(kind, name));
    return finding;
}

std::string file_of(const doom::Lump& lump) {
    return std::string(leaf_of(lump.holder[0].file));
}

std::string file_of(const doom::Wad& wad) {
    return std::string(leaf_of(wad.origin().file));
}

} // namespace mw::wadtex
