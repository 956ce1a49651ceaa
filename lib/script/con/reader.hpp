#pragma once

#include "script/con/program.hpp"
#include "script/con/rules.hpp"
#include "script/con/scanner.hpp"
#include "script/con/symbols.hpp"

namespace mw::script::con {

// The state of one compilation, which the parts of the compiler share: the text being read, the
// names so far, the program so far, and how the current statement has fared.
//
// One mistake should give one message. So once a statement is abandoned, its remaining arguments
// read as 0 and nothing more is reported until recover() has found the next keyword.
struct Reader {
    Sources& sources;
    const ConDialect& dialect;
    const Target& target = target_of(dialect.port);
    SymbolTable names{dialect};
    Program program;
    std::vector<Action> actions;
    int label_count = 0;
    int variable_count = 0;
    int array_count = 0;
    bool lacks_include = false; // So any name might have been defined.
    // The DOS compiler leaves a define's value one word past the end of the code: where, and what.
    std::pair<int, std::int32_t> scratch_word;

    Scanner* in = nullptr;
    std::string_view head; // The keyword of the current statement, as written.
    std::optional<Place> last_error;
    bool abandoned = false;
    bool quiet = false; // The keyword was a guess, so its arguments may well not fit.

    // `at` is a piece of the text being read.
    void report(const Rule& rule, Severity severity, std::string_view at, std::string message);
    void report(const Rule& rule, std::string_view at, std::string message) {
        report(rule, rule.severity, at, std::move(message));
    }
    void abandon(const Rule& rule, std::string_view at, std::string message);
    // Skips what is left of an abandoned statement.
    void recover();

    // Reports that `word` is not defined as a `noun`, once for each spelling.
    void report_undefined(std::string_view word, std::string_view noun,
                          bool (*could_be_meant)(const Symbol&));
    // Reports a word with a brace or comment glued to it, and returns its first part.
    std::string_view unglue(std::string_view word);

    // Whether another optional argument follows. Such lists end only at the next keyword.
    bool has_argument() const;
    // Abandons the statement and returns false if `word`, where a `noun` must be, is a keyword or
    // the end of the text.
    bool require_argument(std::string_view word, const Symbol* symbol, std::string_view noun);
    // Takes the next word, or nothing if the statement had to be abandoned.
    std::string_view take_word(std::string_view noun);

    int address() const { return static_cast<int>(program.words.size()); }
    void emit(std::int32_t word) {
        if (dialect.is_classic())
            program.words.push_back(word);
    }
    // Counts one more entry in a table, and reports the first that does not fit.
    void count_entry(int& count, int limit, std::string_view table);
};

} // namespace mw::script::con
