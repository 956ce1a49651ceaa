#include "script/con/constants.hpp"

#include "base/text.hpp"
#include "target/buildeng/limits.hpp"

namespace mw::script::con {
namespace {

constexpr int inventory_items = 11;
constexpr int game_functions = 63;
constexpr int cheats = 27;
constexpr int game_types = 16;
// ifrnd -1 never passes and 255 always does; scripts also write 256 for that.
constexpr int never_chance = -1;
constexpr int certain_chance = 256;

struct IndexRange {
    std::string_view noun;
    int count;
    int first = 0;
};

IndexRange index_range(const Reader& reader, char table) {
    const ConLimits& limits = reader.dialect.limits;
    switch (table) {
    case 't':
        return {"tile", build_limits(reader.target).tiles};
    case 's':
        return {"sound", limits.sounds};
    case 'q':
        return {"quote", limits.quotes};
    case 'w':
        return {"weapon", limits.weapons};
    case 'i':
        return {"inventory item", inventory_items};
    case 'b':
        return {"volume", limits.volumes};
    case 'L':
        return {"level", limits.levels};
    case 'K':
        return {"skill", limits.skills};
    case 'g':
        return {"game function", game_functions};
    case 'C':
        return {"cheat", cheats};
    case 'G':
        return {"game type", game_types};
    default:
        return {"chance", certain_chance + 1, never_chance};
    }
}

Constant label_constant(Reader& reader, const Symbol& symbol, std::string_view word,
                        std::uint8_t kinds) {
    const Label& label = symbol.label;
    if ((label.kinds & kinds) != 0)
        return {label.value, word, &label, true};
    const bool zeroed = reader.dialect.checks_label_kinds;
    reader.report(wrong_label_kind, word,
                  fmt::format("{} is {}, but {} needs {} here; {} {}", word, noun_of(label.kinds),
                              reader.head, noun_of(kinds), reader.dialect.title,
                              zeroed ? "uses 0 instead" : "mixes up numbers and addresses"));
    return {zeroed ? 0 : label.value, word};
}

void report_no_constant(Reader& reader, const Symbol* symbol, std::string_view word,
                        std::uint8_t kinds) {
    if (symbol != nullptr && symbol->variable)
        reader.report(syntax_error, word,
                      fmt::format("{} is a variable, but {} takes only a constant here{}", word,
                                  reader.head,
                                  reader.head.find("var") != std::string_view::npos
                                      ? "; its varvar form takes a variable"
                                      : ""));
    else if (!is_classic_word(word))
        reader.abandon(syntax_error, word,
                       fmt::format("{} needs {}, not {}", reader.head, noun_of(kinds), word));
    else
        reader.report_undefined(word, "label",
                                [](const Symbol& other) { return other.label.kinds != 0; });
}

} // namespace

std::string_view noun_of(std::uint8_t kinds) {
    if (kinds == define_label || kinds == any_label)
        return "a number";
    if ((kinds & state_label) != 0)
        return "a state";
    if ((kinds & action_label) != 0)
        return "an action";
    if ((kinds & move_label) != 0)
        return "a move";
    return (kinds & ai_label) != 0 ? "an ai" : "an event";
}

std::int32_t evaluate_number(Reader& reader, std::string_view text) {
    const bool is_hex =
        !reader.dialect.is_classic() && (text.starts_with("0x") || text.starts_with("0X"));
    const char* end = text.data() + text.size();
    std::int64_t value = 0;
    const auto read = std::from_chars(text.data() + (is_hex ? 2 : 0), end, value, is_hex ? 16 : 10);
    const std::string_view unread(read.ptr, end);
    const auto result = static_cast<std::int32_t>(value);
    if (is_hex && read.ec == std::errc::invalid_argument)
        reader.report(malformed_number, Severity::error, text,
                      fmt::format("{} has no hex digits", text));
    else if (read.ec == std::errc::result_out_of_range || value < INT32_MIN || value > UINT32_MAX)
        reader.report(malformed_number, text, fmt::format("{} does not fit in 32 bits", text));
    else if (unread.starts_with("//") || unread.starts_with("/*"))
        check_swallowed_comment(reader, text);
    else if (!unread.empty())
        reader.report(malformed_number, text, fmt::format("the game reads {} as {}", text, result));
    return result;
}

void check_swallowed_comment(Reader& reader, std::string_view number) {
    const std::size_t marker = number.find('/');
    const std::vector<std::string_view> words = split_words(reader.in->line_after(number));
    const bool is_refused = !words.empty() && !is_numeric(words[0]) &&
                            reader.names.find(words[0]) == nullptr && is_classic_word(words[0]);
    reader.report(glued_word, is_refused ? Severity::error : Severity::warning,
                  number.substr(marker),
                  "the game takes this comment marker as part of the number, and the comment's "
                  "words as code; put a space before it");
    if (is_refused && number.substr(marker).starts_with("//"))
        reader.in->take_line();
    else if (is_refused)
        reader.in->skip_block_comment(number.substr(marker, 2));
}

Constant read_constant(Reader& reader, std::uint8_t kinds) {
    if (reader.abandoned)
        return {};
    std::string_view word = reader.in->peek_word();
    const Symbol* symbol = reader.names.find(word);
    const auto is_label = [&] { return symbol != nullptr && symbol->label.kinds != 0; };
    // A number swallows a comment marker; all else that is glued to a word spoils it.
    if (!is_label() && !(is_numeric(word) && word.find_first_of("{}") == std::string_view::npos)) {
        word = reader.unglue(word);
        symbol = reader.names.find(word);
    }
    if (!reader.require_argument(word, symbol, noun_of(kinds)))
        return {};
    reader.in->take(word);
    if (is_label())
        return label_constant(reader, *symbol, word, kinds);
    if (is_numeric(word) && reader.in->rest() == "\xFF") // Some editors end a file so.
        reader.in->take(reader.in->rest());
    if (is_numeric(word))
        return {evaluate_number(reader, word), word, nullptr, true};
    report_no_constant(reader, symbol, word, kinds);
    return {0, word};
}

Constant read_address(Reader& reader, LabelKind kind) {
    // 0 stands for none, and the stock scripts use 1 as a move that stands still.
    const int highest_number = kind == move_label ? 1 : 0;
    const bool defines_pass =
        kind == move_label && (!reader.dialect.is_classic() || reader.head.ends_with("actor"));
    Constant given = read_constant(reader, defines_pass ? kind | define_label : kind);
    const bool is_address = given.label != nullptr && (given.label->kinds & kind) != 0;
    if (given.valid && !is_address && (given.value < 0 || given.value > highest_number))
        reader.report(wrong_label_kind, given.text,
                      fmt::format("{} is a number, but {} needs {} here, or 0 for none", given.text,
                                  reader.head, noun_of(kind)));
    return given;
}

bool check_index(Reader& reader, const Constant& index, char table, Severity if_outside) {
    const IndexRange range = index_range(reader, table);
    if (!index.valid || (index.value >= range.first && index.value < range.count))
        return index.valid;
    reader.report(number_out_of_range, if_outside, index.text,
                  fmt::format("{} {} is out of range: in {} they run from 0 to {}", range.noun,
                              index.value, reader.dialect.title, range.count - 1));
    return false;
}

Constant read_index(Reader& reader, char table, Severity if_outside) {
    Constant index = read_constant(reader);
    index.valid = check_index(reader, index, table, if_outside);
    return index;
}

std::int32_t read_flags(Reader& reader) {
    std::int32_t flags = 0;
    while (reader.has_argument())
        flags |= read_constant(reader).value;
    return flags;
}

} // namespace mw::script::con
