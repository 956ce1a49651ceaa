#include "base/name.hpp"

#include <algorithm>

namespace mw {

std::string to_upper(std::string_view text) {
    std::string upper(text);
    for (char& c : upper)
        c = to_upper(c);
    return upper;
}

std::string to_lower(std::string_view text) {
    std::string lower(text);
    for (char& c : lower)
        c = to_lower(c);
    return lower;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, [](char x, char y) { return to_upper(x) == to_upper(y); });
}

std::string_view without_leaf(std::string_view path) {
    return path.substr(0, path.find_last_of("/\\") + 1);
}

std::string_view leaf_of(std::string_view path) {
    return path.substr(without_leaf(path).size());
}

std::string_view stem_of(std::string_view path) {
    const std::string_view leaf = leaf_of(path);
    return leaf.substr(0, leaf.rfind('.'));
}

std::string_view without_extension(std::string_view path) {
    return path.substr(0, without_leaf(path).size() + stem_of(path).size());
}

bool has_extension(std::string_view path, std::string_view extension) {
    return path.size() >= extension.size() &&
           equal_ignoring_case(path.substr(path.size() - extension.size()), extension);
}

bool matches_wildcard(std::string_view pattern, std::string_view text) {
    // On a mismatch only the latest star need swallow more, so no pattern takes exponential time.
    std::size_t star = pattern.npos;
    std::size_t swallowed_to = 0;
    std::size_t p = 0;
    for (std::size_t t = 0; t < text.size();) {
        const bool more = p < pattern.size();
        if (more && pattern[p] == '*') {
            star = p++;
            swallowed_to = t;
        } else if (more && (pattern[p] == '?' || to_upper(pattern[p]) == to_upper(text[t]))) {
            ++p;
            ++t;
        } else if (star != pattern.npos) {
            p = star + 1;
            t = ++swallowed_to;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', p) == pattern.npos;
}

Name::Name(std::string_view spelling) : text_(to_upper(spelling)) {
    std::ranges::replace(text_, '\\', '/');
}

} // namespace mw
