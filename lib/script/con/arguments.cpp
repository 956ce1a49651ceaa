#include "script/con/arguments.hpp"

#include "script/con/operands.hpp"

namespace mw::script::con {
namespace {

constexpr int max_listed_operands = 32;

Constant read_nonzero(Reader& reader) {
    const Constant factor = read_constant(reader);
    if (factor.valid && factor.value == 0)
        reader.report(
            number_out_of_range, factor.text,
            fmt::format("{} by zero is refused by {}", reader.head, reader.dialect.title));
    return factor;
}

Constant read_quote_number(Reader& reader) {
    if (reader.dialect.is_classic())
        return read_index(reader, 'q', Severity::warning);
    const Constant quote = read_index(reader, 'q');
    if (quote.valid && !reader.program.quotes.contains(quote.value) && !reader.lacks_include)
        reader.report(undefined_name, quote.text,
                      fmt::format("quote {} has no definequote before this", quote.value));
    return quote;
}

// Reads an argument that is a constant, if `letter` stands for one.
std::optional<Constant> read_constant_argument(Reader& reader, char letter, bool is_code) {
    switch (letter) {
    case 'n':
        return read_constant(reader);
    case 'z':
        return read_nonzero(reader);
    case 'o':
        return reader.has_argument() ? read_constant(reader) : Constant{};
    case 'f':
        return Constant{read_flags(reader)};
    case 'F': {
        const std::int32_t first = read_constant(reader).value;
        return Constant{first | read_flags(reader)};
    }
    case 'A':
        return read_address(reader, action_label);
    case 'M':
        return read_address(reader, move_label);
    case 'I':
        return read_address(reader, ai_label);
    case 'q':
        return read_quote_number(reader);
    case 't':
    case 's':
    case 'w':
    case 'i':
    case 'c':
    case 'b':
    case 'L':
    case 'K':
    case 'g':
    case 'C':
    case 'G': // In code, a bad index compiles, and does harm only once it runs.
        return read_index(reader, letter, is_code ? Severity::warning : Severity::error);
    default:
        return std::nullopt;
    }
}

void read_operand_list(Reader& reader, int longest, bool to_write) {
    for (int i = 0; i < longest && reader.has_argument(); ++i)
        if (to_write)
            read_destination(reader);
        else
            read_operand(reader);
}

void read_other_argument(Reader& reader, char letter) {
    switch (letter) {
    case 'V':
        return read_destination(reader);
    case 'x':
    case 'y':
        if (!reader.abandoned && operand_is_constant(reader))
            read_constant_argument(reader, letter == 'x' ? 'n' : 'z', true);
        else
            read_operand(reader);
        return;
    case 'S':
    case 'T':
        check_index(reader, read_operand(reader), letter == 'S' ? 's' : 't', Severity::warning);
        return;
    case 'H':
        if (const Constant channel = read_operand(reader); channel.valid)
            reader.program.channels.insert(channel.value);
        return;
    case '?':
        return read_operand_list(reader, 1, false);
    case '*':
    case '+':
        return read_operand_list(reader, max_listed_operands, letter == '+');
    case 'a':
    case 'r':
        read_array(reader, letter == 'a' ? ArrayUse::read : ArrayUse::resize);
        return;
    case 'e':
    case 'E':
        return read_element(reader, letter == 'e' ? ArrayUse::read : ArrayUse::write);
    case 'k':
        reader.in->take_field();
        return;
    case 'l':
        reader.in->take_line();
        return;
    default:
        read_operand(reader);
    }
}

} // namespace

Constant read_arguments(Reader& reader, std::string_view shape, bool is_code) {
    Constant last;
    for (std::size_t at = 0; at < shape.size();) {
        const char letter = shape[at++];
        int repeats = 0;
        while (at < shape.size() && is_digit(shape[at]))
            repeats = 10 * repeats + (shape[at++] - '0');
        for (int i = 0; i < std::max(repeats, 1); ++i) {
            const auto constant = read_constant_argument(reader, letter, is_code);
            if (!constant)
                read_other_argument(reader, letter);
            else if (last = *constant; is_code)
                reader.emit(last.value);
        }
    }
    return last;
}

} // namespace mw::script::con
