#include "script/con/reader.hpp"

#include "base/spelling.hpp"

namespace mw::script::con {
namespace {

// Whether `word` starts with a brace or a comment marker.
bool starts_with_punctuation(std::string_view word) {
    return word.starts_with('{') || word.starts_with('}') || word.starts_with("//") ||
           word.starts_with("/*");
}

// A keyword of another dialect is one too, unless the script has made it a name.
bool is_any_keyword(const Symbol& symbol) {
    return symbol.keyword != nullptr || (symbol.foreign != nullptr && !symbol.is_declared());
}

// What the word that such a finding points at is, if it is more than a word.
std::string_view kind_of_word(const Rule& rule) {
    if (&rule == &unknown_keyword || &rule == &keyword_of_other_port)
        return "keyword";
    if (&rule == &undefined_name)
        return "name";
    return &rule == &unknown_member ? "member" : "";
}

} // namespace

void Reader::report(const Rule& rule, Severity severity, std::string_view at, std::string message) {
    if (abandoned || quiet)
        return;
    const Place place = in->place(at);
    // What is left of a line after an error seldom parses, and that is no second mistake.
    const bool is_of_form = &rule == &syntax_error || &rule == &unmatched_closer ||
                            &rule == &else_without_if || &rule == &extra_argument;
    if (is_of_form && last_error && last_error->file == place.file &&
        sources.line(*last_error) == sources.line(place))
        return;
    if (severity == Severity::error)
        last_error = place;
    Finding& finding = sources.report(rule, severity, place, std::move(message));
    if (const std::string_view kind = kind_of_word(rule); !kind.empty())
        finding.objects = {object(kind, at)};
}

void Reader::abandon(const Rule& rule, std::string_view at, std::string message) {
    report(rule, Severity::error, at, std::move(message));
    abandoned = true;
}

void Reader::recover() {
    while (abandoned) {
        const std::string_view word = in->peek_word();
        const Symbol* symbol = names.find(word);
        if (word.starts_with("//")) {
            in->take(word);
            in->take_line();
        } else if (word.starts_with("/*")) {
            in->skip_block_comment(word.substr(0, 2));
        } else if (word.empty() || starts_with_punctuation(word) ||
                   (symbol != nullptr && is_any_keyword(*symbol))) {
            abandoned = false;
        } else {
            const std::string_view skipped = word.substr(0, glued_at(word));
            if (!is_numeric(skipped))
                names[skipped].is_reported =
                    true; // The statement may have been meant to define it.
            in->take(skipped);
        }
    }
    quiet = false;
}

void Reader::report_undefined(std::string_view word, std::string_view noun,
                              bool (*could_be_meant)(const Symbol&)) {
    Symbol& symbol = names[word];
    if (symbol.is_reported || lacks_include)
        return;
    symbol.is_reported = true;
    SpellingHint hint(word);
    if (sources.spend_hint())
        for (const Symbol& candidate : names.all())
            if (could_be_meant(candidate))
                hint.consider(candidate.name);
    report(undefined_name, word, fmt::format("there is no {} {}{}", noun, word, hint.suffix()));
}

std::string_view Reader::unglue(std::string_view word) {
    const std::size_t cut = glued_at(word);
    if (cut == std::string_view::npos)
        return word;
    const std::string_view first = word.substr(0, cut);
    // The rest of "{}}" is the same mistake.
    if (!in->continues_word(word))
        report(glued_word, word.substr(cut),
               fmt::format("the game reads {} as one word; put a space after {}", word, first));
    return first;
}

bool Reader::has_argument() const {
    if (abandoned)
        return false;
    const std::string_view word = in->peek_word();
    if (word.empty() || starts_with_punctuation(word))
        return false;
    if (is_digit(word[0]))
        return true;
    const Symbol* symbol = names.find(word);
    if (symbol != nullptr && (symbol->is_declared() || is_any_keyword(*symbol)))
        return !is_any_keyword(*symbol);
    // Either way it is a mistake. At the start of a line, it is more likely a mistyped keyword.
    return !in->starts_line(word) || word.find_first_of("-.") != std::string_view::npos;
}

bool Reader::require_argument(std::string_view word, const Symbol* symbol, std::string_view noun) {
    const Keyword* keyword = symbol != nullptr ? symbol->keyword : nullptr;
    if (keyword != nullptr && keyword->is_comment())
        abandon(syntax_error, word,
                fmt::format("{} needs {} here; in {} a comment cannot stand among arguments", head,
                            noun, dialect.title));
    else if (keyword != nullptr || word.empty())
        abandon(syntax_error, head,
                fmt::format("{} lacks {}: {} comes first", head, noun,
                            word.empty() ? "the end of the file" : word));
    return !abandoned;
}

std::string_view Reader::take_word(std::string_view noun) {
    const std::string_view word = in->peek_word();
    if (abandoned || !require_argument(word, names.find(word), noun))
        return {};
    in->take(word);
    return word;
}

void Reader::count_entry(int& count, int limit, std::string_view table) {
    if (++count == limit + 1 && limit != 0)
        sources
            .report(table_full, in->place(head),
                    fmt::format("{} has room for only {} {}{}, and this is one more", dialect.title,
                                limit, table, table == "labels" ? "" : ", its own included"))
            .objects = {object("limit", table)};
}

} // namespace mw::script::con
