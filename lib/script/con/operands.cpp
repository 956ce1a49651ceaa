#include "script/con/operands.hpp"

#include "base/name.hpp"
#include "base/spelling.hpp"
#include "base/text.hpp"
#include "script/con/predefined.hpp"

namespace mw::script::con {
namespace {

constexpr int max_index_depth = 200;

// Where in an operand the reader is.
struct OperandContext {
    int depth = 0;
    bool variables_only = false;
};

Constant operand_in(Reader& reader, OperandContext context);

bool starts_with_number(std::string_view text) {
    const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
    return !digits.empty() && is_digit(digits[0]);
}

// Takes a name that is not a keyword, or abandons the statement.
std::string_view take_name(Reader& reader, std::string_view noun, const Symbol*& symbol) {
    if (reader.abandoned)
        return {};
    const std::string_view name = reader.in->peek_name();
    symbol = reader.names.find(name);
    if (symbol == nullptr || !symbol->is_declared()) {
        const std::string_view word = name.empty() ? reader.in->peek_word() : name;
        if (reader.require_argument(word, reader.names.find(word), noun) && name.empty())
            reader.abandon(syntax_error, word,
                           fmt::format("{} needs {}, not {}", reader.head, noun, word));
    }
    if (reader.abandoned)
        return {};
    reader.in->take(name);
    return name;
}

void expect_symbol(Reader& reader, char symbol) {
    if (!reader.abandoned && !reader.in->accept(symbol))
        reader.abandon(syntax_error, reader.in->rest(),
                       fmt::format("{} needs a {} here", reader.head, symbol));
}

void report_no_variable(Reader& reader, std::string_view name) {
    reader.report_undefined(name, "variable or define", [](const Symbol& other) {
        return other.variable || (other.label.kinds & define_label) != 0;
    });
}

// EDuke32 skips from a number to the next separator, and here a tab is not one.
Constant number_operand(Reader& reader) {
    const std::string_view rest = reader.in->rest();
    const std::string_view taken = rest.substr(0, rest.find_first_of(" \r\n(),;]"));
    const std::string_view number = taken.substr(0, taken.find('\t'));
    const std::string_view lost = trim(taken.substr(number.size()));
    reader.in->take(taken);
    if (lost.starts_with('/'))
        check_swallowed_comment(reader, taken);
    else if (!lost.empty())
        reader.report(glued_word, Severity::warning, lost,
                      fmt::format("the game drops {}, as only a tab parts it from the number "
                                  "before it; put a space there",
                                  lost));
    return {evaluate_number(reader, number), number, nullptr, true};
}

// From after the opening bracket. Returns whether the index stands for the current actor.
bool read_brackets(Reader& reader, OperandContext context) {
    if (reader.in->accept(']'))
        return true;
    const Constant index = operand_in(reader, {context.depth + 1, context.variables_only});
    expect_symbol(reader, ']');
    return index.text == "THISACTOR";
}

// The member of actorvar or playervar.
const Variable* read_owned_variable(Reader& reader) {
    const Symbol* symbol = nullptr;
    const std::string_view name = take_name(reader, "a variable", symbol);
    if (!name.empty() && (symbol == nullptr || !symbol->variable))
        report_no_variable(reader, name);
    return !name.empty() && symbol != nullptr && symbol->variable ? &*symbol->variable : nullptr;
}

// From after the dot.
void read_member(Reader& reader, const Structure& structure, OperandContext context) {
    if (structure.members.empty()) {
        read_owned_variable(reader);
        return;
    }
    if (reader.abandoned)
        return;
    const std::string_view name = reader.in->peek_name();
    reader.in->take(name);
    auto member = structure.members.find(name);
    if (member == structure.members.end())
        member = structure.members.find(to_lower(name));
    if (member == structure.members.end()) {
        const std::string hint = did_you_mean(name, structure.member_names);
        reader.abandon(unknown_member, name,
                       fmt::format("{} has no member {}{}", structure.name, name, hint));
    } else if (member->second) {
        operand_in(reader, {context.depth + 1, context.variables_only});
    }
}

// From after the structure's name to just past the dot. Returns whether the current actor is meant.
bool read_owner(Reader& reader, const Structure& structure, OperandContext context) {
    bool is_current = true;
    if (structure.index == Structure::Index::none) {
        const std::string_view rest = reader.in->rest();
        reader.in->take(rest.substr(0, rest.find_first_of(".\n"))); // Whatever the index is.
    } else if (reader.in->accept('[')) {
        is_current = read_brackets(reader, context);
    }
    expect_symbol(reader, '.');
    return is_current;
}

bool is_indexed(Reader& reader) {
    const std::string_view next = reader.in->peek_symbol();
    return next == "[" || next == ".";
}

void read_indexed(Reader& reader, std::string_view name, const Symbol* symbol,
                  OperandContext context) {
    if (symbol != nullptr && symbol->array) {
        expect_symbol(reader, '[');
        read_brackets(reader, context);
    } else if (symbol != nullptr && symbol->structure != nullptr &&
               reader.dialect.descends_from_eduke32()) {
        read_owner(reader, *symbol->structure, context);
        read_member(reader, *symbol->structure, context);
    } else {
        reader.report_undefined(name, "array or structure", [](const Symbol& other) {
            return other.array || other.structure != nullptr;
        });
        reader.abandoned = true;
    }
}

Constant define_operand(Reader& reader, std::string_view name, const Symbol* symbol, bool negated) {
    if (symbol == nullptr || !symbol->is_declared())
        report_no_variable(reader, name);
    else if ((symbol->label.kinds & define_label) == 0)
        reader.report(syntax_error, name,
                      fmt::format("{} is {}, but {} needs a variable or a number here", name,
                                  symbol->array ? "an array" : noun_of(symbol->label.kinds),
                                  reader.head));
    else if (negated)
        reader.report(malformed_number, name,
                      fmt::format("the game ignores a minus sign before the define {}", name));
    else
        return {symbol->label.value, name, &symbol->label, true};
    return {0, name};
}

Constant operand_in(Reader& reader, OperandContext context) {
    if (reader.abandoned)
        return {};
    if (context.depth > max_index_depth) {
        reader.abandon(script_too_large, reader.in->rest(),
                       fmt::format("operands nest more than {} deep", max_index_depth));
        return {};
    }
    if (context.variables_only && operand_is_constant(reader))
        reader.report(syntax_error, reader.in->rest(),
                      fmt::format("{} takes only a variable as its index; set one to this value "
                                  "first",
                                  reader.head));
    const bool has_sign = reader.in->peek_symbol() == "-";
    if (starts_with_number(reader.in->rest()))
        return number_operand(reader);
    const bool negated = has_sign && reader.in->accept('-');
    const Symbol* symbol = nullptr;
    const std::string_view name = take_name(reader, "a variable or a number", symbol);
    if (name.empty())
        return {};
    if (is_indexed(reader)) {
        read_indexed(reader, name, symbol, context);
        return {};
    }
    if (symbol != nullptr && symbol->variable)
        return {0, name};
    return define_operand(reader, name, symbol, negated);
}

// setactorvar and its kin, for an owner other than the current one.
void read_foreign_variable(Reader& reader, const Keyword& keyword) {
    const std::string_view name = reader.in->peek_name();
    const Variable* variable = read_owned_variable(reader);
    if (variable == nullptr)
        return;
    const bool of_actor = keyword.shape == "actorvar";
    if (variable->read_only)
        reader.report(not_writable, name,
                      fmt::format("{} is read-only, which {} refuses", name, reader.head));
    else if (keyword.form == Form::set_member &&
             !(of_actor ? variable->per_actor : variable->per_player))
        reader.report(not_writable, name,
                      fmt::format("{} is not a per-{} variable; declare it with the flag {}", name,
                                  of_actor ? "actor" : "player", of_actor ? 2 : 1));
}

} // namespace

Constant read_operand(Reader& reader) {
    return operand_in(reader, {});
}

bool operand_is_constant(Reader& reader) {
    if (reader.in->peek_symbol().empty() || starts_with_number(reader.in->rest()))
        return true;
    const std::string_view word = reader.in->peek_word();
    const Symbol* symbol = reader.names.find(word.substr(word.starts_with('-') ? 1 : 0));
    return symbol != nullptr && !symbol->variable && !symbol->array &&
           (symbol->label.kinds & define_label) != 0;
}

void read_destination(Reader& reader) {
    const Symbol* symbol = nullptr;
    const std::string_view name = take_name(reader, "a variable", symbol);
    if (name.empty())
        return;
    const auto refuse = [&](std::string_view what) {
        reader.report(not_writable, name,
                      fmt::format("{} cannot write to {}, which is {}", reader.head, name, what));
    };
    if (is_indexed(reader)) {
        refuse("not a plain variable");
        reader.abandoned = true;
    } else if (symbol != nullptr && symbol->variable) {
        if (symbol->variable->read_only)
            refuse("read-only");
    } else if (is_numeric(name) || (symbol != nullptr && symbol->is_declared())) {
        refuse("not a variable");
    } else {
        reader.report_undefined(name, "variable",
                                [](const Symbol& other) { return other.variable.has_value(); });
    }
}

const Array* read_array(Reader& reader, ArrayUse use) {
    const Symbol* symbol = nullptr;
    const std::string_view name = take_name(reader, "an array", symbol);
    if (name.empty())
        return nullptr;
    if (symbol == nullptr || !symbol->array) {
        reader.report_undefined(name, "array",
                                [](const Symbol& other) { return other.array.has_value(); });
        return nullptr;
    }
    const Array& array = *symbol->array;
    if ((use != ArrayUse::read && array.read_only) || (use == ArrayUse::resize && array.built_in))
        reader.report(not_writable, name,
                      fmt::format("{} cannot change {}, which is {}", reader.head, name,
                                  array.read_only ? "read-only" : "one of the game's own arrays"));
    return &array;
}

void read_element(Reader& reader, ArrayUse use) {
    read_array(reader, use);
    expect_symbol(reader, '[');
    read_operand(reader);
    expect_symbol(reader, ']');
}

void read_member_access(Reader& reader, const Keyword& keyword) {
    const Structure& structure = *reader.names.find(keyword.shape)->structure;
    const bool is_get = keyword.form == Form::get_member;
    const bool is_current =
        read_owner(reader, structure, {0, structure.index == Structure::Index::variable});
    if (!structure.members.empty())
        read_member(reader, structure, {});
    else if (!is_current)
        read_foreign_variable(reader, keyword);
    else if (is_get)
        read_operand(reader);
    else
        read_destination(reader);

    if (is_get)
        read_destination(reader);
    else
        read_operand(reader);
}

} // namespace mw::script::con
