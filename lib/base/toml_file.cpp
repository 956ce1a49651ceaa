#include "base/toml_file.hpp"

#include "base/limits.hpp"

namespace mw {
namespace {

// The parser recurses for each part of a dotted key, without any bound.
void check_dots(const Blob& file) {
    constexpr std::size_t most_dots = 256;
    std::size_t dots = 0;
    for (const char c : file.text()) {
        if (c == '\n')
            dots = 0;
        else if (c == '.')
            at_most(most_dots, ++dots, "dots on one line", file.origin());
    }
}

} // namespace

toml::table parse_toml(const Blob& file, std::size_t exempt_bytes) {
    at_most(max_text_bytes, file.text().size() - exempt_bytes, "bytes of text", file.origin());
    check_dots(file);
    try {
        return toml::parse(file.text(), file.origin().describe());
    } catch (const toml::parse_error& error) {
        fail_at(error.source(), error.description());
    }
}

void fail_at(const toml::source_region& where, std::string_view cause) {
    fail(Origin{*where.path}, "line {}: {}", where.begin.line, cause);
}

} // namespace mw
