#include "script/con/statements.hpp"

#include "base/spelling.hpp"
#include "script/con/arguments.hpp"
#include "script/con/declarations.hpp"
#include "script/con/game_data.hpp"
#include "script/con/operands.hpp"

#include <algorithm>

namespace mw::script::con {
namespace {

void require_place(const Reader& reader, Flow& flow, bool is_there, std::string_view place) {
    if (!is_there)
        flow.report_misfit(misplaced_statement,
                           fmt::format("{} belongs in {}", reader.head, place));
}

void require_state_or_event(const Reader& reader, Flow& flow) {
    require_place(reader, flow, flow.block() && flow.block()->closer != "enda",
                  "an event or a state");
}

void read_for(Reader& reader) {
    read_destination(reader);
    if (reader.abandoned)
        return;
    const std::string_view name = reader.in->peek_name();
    const auto iteration = std::ranges::find(iterations(), name, &Iteration::name);
    if (iteration == iterations().end())
        return reader.abandon(syntax_error, name,
                              fmt::format("for cannot count over {}{}", name,
                                          did_you_mean(name, iterations(), &Iteration::name)));
    reader.in->take(name);
    if (iteration->takes_operand)
        read_operand(reader);
}

void read_case(Reader& reader, Flow& flow, const Keyword& keyword) {
    if (keyword.name == "default")
        flow.add_case(std::nullopt, reader.head);
    else if (const Constant value = read_constant(reader, any_label); value.valid)
        // Other labels have no address here, so their place in the text keeps them apart.
        flow.add_case(value.label != nullptr && (value.label->kinds & define_label) == 0
                          ? ~static_cast<std::int32_t>(value.label->place->offset)
                          : value.value,
                      value.text);
    reader.in->accept(':');
}

void read_swap(Reader& reader) {
    const Array* first = read_array(reader, ArrayUse::resize);
    const Array* second = read_array(reader, ArrayUse::resize);
    if (first != nullptr && second != nullptr && first->storage != second->storage)
        reader.report(not_writable, reader.head,
                      "these arrays have elements of different widths, so they cannot be swapped");
}

void check_break(Reader& reader, Flow& flow) {
    if (reader.dialect.is_classic())
        return;
    if (flow.is_inside(Flow::Kind::switch_body))
        flow.end_case();
    else if (flow.is_inside(Flow::Kind::loop))
        reader.report(misplaced_statement, Severity::warning, reader.head,
                      reader.names["exit"].keyword != nullptr
                          ? "break in a loop only ends this round; write exit or continue"
                          : "break in a loop only ends this round");
}

// For statements that are whole once their arguments have been read.
void read_simple_statement(Reader& reader, Flow& flow, const Keyword& keyword) {
    switch (keyword.form) {
    case Form::get_member:
    case Form::set_member:
        return read_member_access(reader, keyword);
    case Form::state:
        return read_state_call(reader);
    case Form::case_label:
        return read_case(reader, flow, keyword);
    case Form::break_out:
        return check_break(reader, flow);
    case Form::return_out:
        return flow.end_case();
    case Form::loop_jump:
        return require_place(reader, flow, flow.is_inside(Flow::Kind::loop), "a loop");
    case Form::swap_arrays:
        return read_swap(reader);
    case Form::requote:
        return define_quote(reader, false);
    case Form::terminate:
    case Form::drawing:
        require_state_or_event(reader, flow);
        [[fallthrough]];
    default:
        read_arguments(reader, keyword.shape);
    }
}

std::string_view dialect_with(const Keyword& keyword) {
    const auto knows_it = [&](const ConDialect* dialect) { return is_known_to(*dialect, keyword); };
    return (*std::ranges::find_if(con_dialects(), knows_it))->title;
}

std::string describe_extra(const Reader& reader, std::string_view word, std::string_view previous) {
    const Symbol* symbol = reader.names.find(word);
    if (symbol != nullptr && symbol->label.kinds == state_label)
        return fmt::format("{0} is not a keyword; to call it, write state {0}", word);
    if (previous.empty() || reader.in->starts_line(word))
        return fmt::format("{} stands where a keyword must", word);
    return fmt::format("{} is one argument more than {} takes", word, previous);
}

void report_foreign(Reader& reader, const Keyword& keyword) {
    // These go with an opening word, which will have been reported.
    reader.quiet =
        reader.last_error && (keyword.form == Form::block_end || keyword.form == Form::switch_end ||
                              keyword.form == Form::case_label);
    reader.abandon(keyword_of_other_port, reader.head,
                   fmt::format("{} has no {}; it is a keyword of {}", reader.dialect.title,
                               keyword.name, dialect_with(keyword)));
}

} // namespace

void read_code(Reader& reader, Flow& flow, const Keyword& keyword) {
    flow.begin_code(keyword);
    reader.emit(keyword.opcode);
    switch (keyword.form) {
    case Form::test:
    case Form::loop:
        read_arguments(reader, keyword.shape);
        return flow.open_branch(keyword.form == Form::test ? Flow::Kind::test : Flow::Kind::loop);
    case Form::for_loop:
        read_for(reader);
        return flow.open_branch(Flow::Kind::loop);
    case Form::else_branch:
        return flow.open_else();
    case Form::open_brace:
        return flow.open_braces();
    case Form::close_brace:
        return flow.close_braces();
    case Form::switch_start:
        read_arguments(reader, keyword.shape);
        return flow.open_switch();
    case Form::switch_end:
        return flow.close_switch();
    case Form::block_end:
        return flow.close_block(keyword.name);
    default:
        read_simple_statement(reader, flow, keyword);
        return flow.end_statement();
    }
}

const Keyword* guess_keyword(Reader& reader, const Flow& flow, std::string_view word,
                             std::string_view previous) {
    const Symbol* symbol = reader.names.find(word);
    if (symbol != nullptr && symbol->foreign != nullptr && !symbol->is_declared()) {
        report_foreign(reader, *symbol->foreign);
        return symbol->foreign;
    }
    if (is_numeric(word) || (symbol != nullptr && symbol->is_declared())) {
        reader.abandon(extra_argument, word, describe_extra(reader, word, previous));
        return nullptr;
    }
    reader.names[word].is_reported = true; // It may be a name whose "define" is missing.
    SpellingHint hint(word);
    if (flow.block())
        hint.consider(flow.block()->closer); // Of those equally near, the first wins.
    if (is_classic_word(word) && reader.sources.spend_hint())
        for (const Keyword& keyword : all_keywords())
            if (keyword.name.size() > 1 && !keyword.is_comment() &&
                is_known_to(reader.dialect, keyword))
                hint.consider(keyword.name);
    const Symbol* meant = reader.names.find(hint.best());
    reader.report(unknown_keyword, word, fmt::format("{} is not a keyword{}", word, hint.suffix()));
    reader.quiet = true;
    reader.abandoned = meant == nullptr || meant->keyword == nullptr;
    if (!reader.abandoned)
        return meant->keyword;
    // Whichever test it was to be, it has a branch and may have an else.
    static constexpr Keyword some_test{"if", Form::test, "", UINT8_MAX};
    static constexpr Keyword some_command{"command", Form::command, "", UINT8_MAX};
    return word.starts_with("if") ? &some_test : &some_command;
}

} // namespace mw::script::con
