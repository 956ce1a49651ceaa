#pragma once

#include "base/name.hpp"
#include "script/def/grammar.hpp"
#include "script/def/tokens.hpp"

namespace mw::script::def {

struct Argument {
    std::string text;
    Place place;
    double number = 0;
    std::optional<FoundFile> file;

    int integer() const { return static_cast<int>(number); }
    Reference reference() const { return {text, place, file}; }
};

// A statement, or a key in a block, whose arguments were all in order.
struct Statement {
    const Keyword* keyword;
    Place place;
    std::vector<Argument> arguments;
    std::vector<Statement> block;
    bool supported = true; // By the target.
    bool damaged = false;  // A key of its block was left out, and has been reported.

    bool is(std::string_view name) const { return keyword->name() == name; }
    int integer(std::size_t argument = 0) const { return arguments[argument].integer(); }
};

// Decimal, even with a leading zero, or hexadecimal. Checksums use all 32 bits.
std::optional<std::int32_t> parse_integer(std::string_view text);

using DefinedNames = std::map<std::string, int>; // In upper case.

// Reads one file statement by statement, and reports whatever breaks the grammar.
class Parser {
public:
    Parser(Sources& sources, FileId file, const Target& target, const DefinedNames& names)
        : sources_(sources), tokens_(sources, file), target_(target), names_(names) {}

    // Nothing at the end of the file.
    std::optional<Statement> next(std::span<const Keyword> statements);

private:
    std::optional<Statement> statement(std::span<const Keyword> keywords, const Statement* parent);
    bool is_supported(const Keyword& keyword, const Token& word, const Statement* parent);
    std::optional<Argument> argument(char kind, const Token& word,
                                     std::span<const Keyword> neighbours);
    bool evaluate(char kind, Argument& argument);
    bool block(Statement& parent);
    void report_unknown(const Token& word, std::span<const Keyword> keywords,
                        const Statement* parent);
    void skip_to_keyword(std::span<const Keyword> keywords, bool in_block);
    void skip_block();

    Sources& sources_;
    Tokens tokens_;
    const Target& target_;
    const DefinedNames& names_;
    bool is_ignored_ = false; // The port reads past the current statement, and opens no file.
};

} // namespace mw::script::def
