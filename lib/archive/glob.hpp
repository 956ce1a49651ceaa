#pragma once

#include <bitset>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace mw {

// A pattern for paths, in git's syntax. Within a name, * stands for any run of bytes, ? for one
// and [a-z] for one of a set; a backslash takes the meaning from the next. A ** between slashes
// stands for any number of names. Letter case is ignored.
class Glob {
public:
    // Nothing if it is malformed: a [ is not closed, or it ends in a backslash.
    static std::optional<Glob> parse(std::string_view pattern);

    // `names` are the parts of the path. No pattern takes longer than its length times the path's.
    bool matches(std::span<const std::string_view> names) const;

private:
    using ByteSet = std::bitset<256>;
    // Below 256 a capital or other byte; from there on, one of `sets_`.
    using Token = int;
    static constexpr Token any_run = -1;
    static constexpr Token any_byte = -2;
    using Part = std::vector<Token>;

    static bool spans_folders(const Part& part);
    bool part_matches(const Part& part, std::string_view name) const;

    std::vector<Part> parts_;
    std::vector<ByteSet> sets_;
};

} // namespace mw
