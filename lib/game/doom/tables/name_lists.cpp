#include "game/doom/tables/name_lists.hpp"

#include "base/name.hpp"
#include "base/text.hpp"

namespace mw::doom {

namespace {

// A folder may have been named with a slash at its end.
std::string leaf_name(const Origin& origin) {
    const std::vector<std::string_view> parts = split_words(origin.name(), "/");
    return parts.empty() ? origin.name() : std::string(parts.back());
}

} // namespace

std::string some(std::string_view noun, const Names& names, std::string_view plural) {
    constexpr std::size_t most_shown = 10;
    if (names.size() == 1)
        return fmt::format("{} {}", noun, names.front());
    std::vector<std::string> texts;
    for (const LumpName name : names)
        texts.emplace_back(name.text());
    return fmt::format("{} ({})", counted(names.size(), noun, plural), listed(texts, most_shown));
}

Finding finding_about(const Rule& rule, Origin origin, std::string_view kind, const Names& names,
                      std::string message) {
    Finding finding{&rule, std::move(origin), std::move(message)};
    for (const LumpName name : names)
        finding.objects.push_back(object(kind, name));
    finding.lists_faults = !names.empty();
    return finding;
}

std::string file_of(const Lump& lump) {
    return leaf_name(*lump.holder);
}

std::string file_of(const Wad& wad) {
    return leaf_name(wad.origin());
}

} // namespace mw::doom
