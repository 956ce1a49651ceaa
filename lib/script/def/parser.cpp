#include "script/def/parser.hpp"

#include "base/spelling.hpp"
#include "base/text.hpp"
#include "script/rules.hpp"
#include "script/sound_files.hpp"
#include "script/voxels.hpp"

#include <algorithm>
#include <cmath>

namespace mw::script::def {
namespace {

using Kind = Token::Kind;

struct FileArgument {
    char kind;
    FileUse use;
    Severity if_missing;
};

const FileArgument* file_argument(char kind) {
    static constexpr FileArgument arguments[] = {
        {'f', FileUse::other, Severity::error},   {'p', FileUse::picture, Severity::error},
        {'m', FileUse::model, Severity::error},   {'a', FileUse::other, Severity::warning},
        {'s', FileUse::sound, Severity::warning}, {'u', FileUse::music, Severity::warning}};
    const auto* found = std::ranges::find(arguments, kind, &FileArgument::kind);
    return found == std::end(arguments) ? nullptr : found;
}

bool is_listed(std::string_view words, const Keyword& keyword) {
    return !words.empty() && std::ranges::count(split_words(words), keyword.name()) > 0;
}

std::string_view argument_noun(char kind) {
    if (file_argument(kind) != nullptr)
        return "a file name";
    switch (kind) {
    case 'w':
        return "a name";
    case 't':
        return "a tile number";
    case 'r':
        return "a number";
    default:
        return "a whole number";
    }
}

std::string_view first_port_with(DefLevel level) {
    constexpr std::string_view ports[] = {
        "", "JFBuild and EDuke32", "EDuke32", "NBlood", "Raze", "BuildGDX"};
    return ports[static_cast<int>(level)];
}

} // namespace

std::optional<std::int32_t> parse_integer(std::string_view text) {
    std::optional<std::int64_t> value = parse_number<std::int64_t>(text);
    if (text.starts_with("0x") || text.starts_with("0X")) {
        const char* end = text.data() + text.size();
        const auto result = std::from_chars(text.data() + 2, end, value.emplace(), 16);
        if (result.ec != std::errc{} || result.ptr != end)
            return std::nullopt;
    }
    if (!value || *value < INT32_MIN || *value > UINT32_MAX)
        return std::nullopt;
    return static_cast<std::int32_t>(*value);
}

std::optional<Statement> Parser::next(std::span<const Keyword> statements) {
    while (tokens_.peek().kind != Kind::end)
        if (auto parsed = statement(statements, nullptr))
            return parsed;
    return std::nullopt;
}

std::optional<Statement> Parser::statement(std::span<const Keyword> keywords,
                                           const Statement* parent) {
    const Token word = tokens_.take();
    const Keyword* keyword = find_keyword(keywords, word.text);
    if (keyword == nullptr) {
        report_unknown(word, keywords, parent);
        if (word.kind == Kind::open)
            skip_block();
        skip_to_keyword(keywords, parent != nullptr);
        return std::nullopt;
    }
    Statement parsed{keyword, word.place};
    if (parent == nullptr)
        is_ignored_ = is_listed(def_dialect(target_).ignored, *keyword);
    parsed.supported = !is_ignored_ && is_supported(*keyword, word, parent);
    for (const char kind : keyword->arguments) {
        std::optional<Argument> value = argument(kind, word, keywords);
        if (!value) {
            skip_to_keyword(keywords, parent != nullptr);
            return std::nullopt;
        }
        parsed.arguments.push_back(std::move(*value));
    }
    if (keyword->has_block() && !block(parsed)) {
        skip_to_keyword(keywords, parent != nullptr);
        return std::nullopt;
    }
    return parsed;
}

bool Parser::is_supported(const Keyword& keyword, const Token& word, const Statement* parent) {
    if (parent != nullptr && !parent->supported)
        return false;
    const DefDialect& dialect = def_dialect(target_);
    if (keyword.since <= dialect.level &&
        (parent != nullptr || !is_listed(dialect.unknown, keyword)))
        return true;
    // The ports skip a key that they do not know, but complain of a statement. Packs ship
    // files for BuildGDX beside the others, and those need not pass for any target.
    const bool is_harmless = parent != nullptr || keyword.since == DefLevel::buildgdx;
    sources_
        .report(keyword_of_other_port, is_harmless ? Severity::warning : Severity::error,
                word.place,
                fmt::format("{} has no {}{}; it needs {}", target_.title, word.text,
                            dialect.level == DefLevel::none ? ", nor DEF files" : "",
                            first_port_with(keyword.since)))
        .objects = {object("keyword", keyword.name())};
    return false;
}

std::optional<Argument> Parser::argument(char kind, const Token& word,
                                         std::span<const Keyword> neighbours) {
    const Token& ahead = tokens_.peek();
    const bool is_next_statement = ahead.starts_line && kind != 'w' &&
                                   find_keyword(neighbours, ahead.text) != nullptr &&
                                   !names_.contains(to_upper(ahead.text));
    if (ahead.kind != Kind::word || is_next_statement) {
        sources_.report(syntax_error, word.place,
                        fmt::format("{} lacks {}", word.text, argument_noun(kind)));
        return std::nullopt;
    }
    Token token = tokens_.take();
    Argument value{std::move(token.text), token.place};
    return evaluate(kind, value) ? std::optional(std::move(value)) : std::nullopt;
}

bool Parser::evaluate(char kind, Argument& argument) {
    const FileArgument* file = file_argument(kind);
    if (file != nullptr && !is_ignored_)
        argument.file =
            file->use == FileUse::sound || file->use == FileUse::music
                ? refer_to_sound(sources_, argument.text, argument.place, file->use, target_)
                : sources_.refer(argument.text, argument.place, file->if_missing, file->use);
    if (file != nullptr || kind == 'w')
        return true;

    const bool takes_name = kind == 'n' || kind == 't';
    std::optional<double> number = parse_number<double>(argument.text);
    if (kind != 'r')
        number = parse_integer(argument.text);
    if (const auto name = names_.find(to_upper(argument.text));
        !number && takes_name && name != names_.end())
        number = name->second;
    if (number && std::isfinite(*number)) {
        argument.number = *number;
        return kind != 't' || check_tile(sources_, argument.integer(), argument.place, target_);
    }
    if (!takes_name || argument.text.find_first_of("-.0123456789") == 0) {
        sources_.report(syntax_error, argument.place,
                        fmt::format("{} is not {}", argument.text, argument_noun(kind)));
        return false;
    }
    const std::string hint = sources_.spend_hint() ? did_you_mean(argument.text, names_,
                                                                  &DefinedNames::value_type::first)
                                                   : "";
    sources_
        .report(undefined_name, argument.place,
                fmt::format("{} is not defined{}", argument.text, hint))
        .objects = {object("name", argument.text)};
    return false;
}

bool Parser::block(Statement& parent) {
    if (tokens_.peek().kind != Kind::open) {
        sources_.report(syntax_error, parent.place,
                        fmt::format("{} lacks its block in braces", parent.keyword->name()));
        return false;
    }
    const Place opening = tokens_.take().place;
    if (parent.keyword->opaque) {
        skip_block();
        return true;
    }
    const std::span<const Keyword> keys = parent.keyword->block;
    while (tokens_.peek().kind != Kind::close) {
        const Token& ahead = tokens_.peek();
        if (ahead.kind == Kind::end ||
            (ahead.starts_line && find_keyword(keys, ahead.text) == nullptr &&
             find_keyword(def_statements(), ahead.text) != nullptr)) {
            sources_.report(unclosed_block, opening,
                            fmt::format("this {} block has no }}", parent.keyword->name()));
            return true;
        }
        if (auto key = statement(keys, &parent))
            parent.block.push_back(std::move(*key));
        else
            parent.damaged = true;
    }
    tokens_.take();
    return true;
}

void Parser::report_unknown(const Token& word, std::span<const Keyword> keywords,
                            const Statement* parent) {
    if (word.kind != Kind::word) {
        sources_.report(syntax_error, word.place,
                        fmt::format("this {} belongs to no statement", word.text));
        return;
    }
    SpellingHint hint(word.text);
    if (sources_.spend_hint())
        for (const Keyword& keyword : keywords)
            for (const std::string_view spelling : split_words(keyword.spellings))
                hint.consider(spelling);
    if (parent == nullptr)
        sources_
            .report(unknown_keyword, word.place,
                    fmt::format("{} is not a statement{}", word.text, hint.suffix()))
            .objects = {object("keyword", word.text)};
    else
        sources_
            .report(unknown_keyword, Severity::warning, word.place,
                    fmt::format("{} means nothing in a {} block, so the game skips it{}", word.text,
                                parent->keyword->name(), hint.suffix()))
            .objects = {object("keyword", word.text)};
}

// Skips what is left of a faulty statement, so that one mistake gives one message.
void Parser::skip_to_keyword(std::span<const Keyword> keywords, bool in_block) {
    while (true) {
        const Token& ahead = tokens_.peek();
        const bool may_resume =
            ahead.kind == Kind::word &&
            (ahead.starts_line || (in_block && find_keyword(keywords, ahead.text) != nullptr));
        if (may_resume || ahead.kind == Kind::end || (ahead.kind == Kind::close && in_block))
            return;
        if (tokens_.take().kind == Kind::open)
            skip_block();
    }
}

// From just inside its opening brace.
void Parser::skip_block() {
    for (int depth = 1; depth > 0 && tokens_.peek().kind != Kind::end;) {
        const Kind kind = tokens_.take().kind;
        depth += int(kind == Kind::open) - int(kind == Kind::close);
    }
}

} // namespace mw::script::def
