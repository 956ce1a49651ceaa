#pragma once

#include "script/ded/definitions.hpp"
#include "script/ded/rules.hpp"
#include "script/ded/tokens.hpp"

#include <functional>

namespace mw::script::ded {

// The words before an equals sign or a brace, joined by single spaces.
struct Key {
    std::string name;
    Place place;
    bool opens_block = false;

    bool is(std::string_view other) const { return equal_ignoring_case(name, other); }
};

// Reads the `key = value;` entries of one file's blocks. What is malformed is reported and skipped.
class EntryReader : public Tokens {
public:
    EntryReader(Sources& sources, FileId file) : Tokens(sources, file), sources_(sources) {}

    // From its Header on, a file of version 5 or less must have its semicolons.
    void set_version(int version) { needs_semicolons_ = version <= 5; }

    // Calls `read` with each key up to the brace that closes the one just taken, at `opening`.
    // `read` must take the value, or the nested block.
    void read_entries(Place opening, const std::function<void(const Key&)>& read);
    // Skips to the brace that closes the one just taken.
    void skip_block(Place opening);

    Text string(const Key& key);
    // Nothing, and a finding, unless a string comes next.
    std::optional<Text> string_after(std::string_view words, Place place);
    int integer(const Key& key);
    void skip_value(const Key& key);

private:
    std::optional<Key> read_key();

    Sources& sources_;
    bool needs_semicolons_ = false;
};

// As C's strtol reads it: 0x is hexadecimal and a leading 0 octal. Second is whether that was all.
std::pair<int, bool> c_integer(const std::string& text);

} // namespace mw::script::ded
