#pragma once

#include <compare>
#include <functional>
#include <string>
#include <string_view>

namespace mw {

// The engines fold ASCII letters only, whatever the locale.
constexpr char to_upper(char c) {
    return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
}
constexpr char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
std::string to_upper(std::string_view text);
std::string to_lower(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);

// The parts of "maps/E1L1.MAP".
std::string_view without_leaf(std::string_view path);                  // "maps/"
std::string_view leaf_of(std::string_view path);                       // "E1L1.MAP"
std::string_view stem_of(std::string_view path);                       // "E1L1"
std::string_view without_extension(std::string_view path);             // "maps/E1L1"
bool has_extension(std::string_view path, std::string_view extension); // ".map", in any case

// Whether `text` fits `pattern`, ignoring case: * stands for any run of characters and ? for one.
bool matches_wildcard(std::string_view pattern, std::string_view text);

// The name of a file, lump or texture as engines compare it: upper case, with forward slashes.
class Name {
public:
    Name() = default;
    explicit Name(std::string_view spelling);

    const std::string& text() const { return text_; }
    bool operator==(const Name&) const = default;
    std::strong_ordering operator<=>(const Name& other) const { return text_ <=> other.text_; }

private:
    std::string text_;
};

} // namespace mw

template <>
struct std::hash<mw::Name> {
    std::size_t operator()(const mw::Name& name) const {
        return std::hash<std::string>{}(name.text());
    }
};
