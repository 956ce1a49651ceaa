#include "script/con/flow.hpp"

#include <algorithm>
#include <utility>

namespace mw::script::con {
namespace {

constexpr int tab_width = 4;
constexpr std::size_t longest_indent_search = 400;

// How far the line that holds `place` is indented.
int indent_at(const Sources& sources, Place place) {
    const std::size_t length = std::min<std::size_t>(place.offset, longest_indent_search);
    std::string_view line = sources.text(place.file).substr(place.offset - length, length);
    line.remove_prefix(line.find_last_of("\r\n") + 1);
    int indent = 0;
    for (const char c : line.substr(0, line.find_first_not_of(" \t")))
        indent += c == '\t' ? tab_width - indent % tab_width : 1;
    return indent;
}

bool ends_something(Form form) {
    return form == Form::close_brace || form == Form::block_end || form == Form::else_branch ||
           form == Form::switch_end;
}

} // namespace

void Flow::begin_code(const Keyword& keyword) {
    const bool classic = reader_.dialect.is_classic();
    if (ends_something(keyword.form) && awaits_branch()) {
        const Frame& waiting = frames_.back();
        reader_.sources.report(
            empty_branch,
            // EDuke32 takes an endswitch as the branch, and so never ends the switch.
            keyword.form == Form::switch_end ? Severity::error : Severity::warning, waiting.place,
            classic ? fmt::format("{} has no statement, so it takes the {} after it as its branch",
                                  waiting.word, keyword.name)
                    : fmt::format("{} has no statement before the {}", waiting.word, keyword.name));
        follows_test_ = true;
        if (!classic)
            end_statement();
    }
    if (keyword.form != Form::else_branch)
        follows_test_ = false;
    if (!block_ && !is_lost_ && !ends_something(keyword.form) &&
        !std::exchange(reported_unreachable_, true))
        reader_.report(
            unreachable_code, reader_.head,
            fmt::format("{} is outside every actor and state, so it never runs", reader_.head));
}

void Flow::begin_declaration(const Keyword& keyword) {
    if (!awaits_branch() || keyword.form == Form::include)
        return;
    reader_.report(empty_branch, reader_.head,
                   fmt::format("this {} is taken as the branch of the {} before it, so the next "
                               "statement always runs",
                               keyword.is_comment() ? "comment" : keyword.name,
                               frames_.back().word));
}

void Flow::end_statement() {
    while (awaits_branch())
        pop();
}

void Flow::push(Kind kind) {
    if (frames_.size() == max_nesting)
        reader_.sources.give_up(
            reader_.in->place(reader_.head), "nesting",
            fmt::format("tests and braces nest more than {} deep", max_nesting));
    frames_.push_back({kind, reader_.head, reader_.in->place(reader_.head), reader_.address()});
}

void Flow::pop() {
    const Frame& frame = frames_.back();
    if (frame.kind < Kind::braces && reader_.dialect.is_classic())
        reader_.program.words[frame.jump_at] = reader_.address();
    if (frame.kind == Kind::test) {
        follows_test_ = true;
        ++unmatched_tests_;
    } else if (frame.kind == Kind::switch_body) {
        cases_.pop_back();
    }
    frames_.pop_back();
}

void Flow::open_branch(Kind kind) {
    push(kind);
    reader_.emit(0);
}

void Flow::open_else() {
    const bool is_stray = reader_.dialect.is_classic() && unmatched_tests_ == 0;
    const Severity severity =
        is_stray && !reader_.dialect.drops_stray_else ? Severity::error : Severity::warning;
    if (!std::exchange(follows_test_, false) && !is_lost_)
        reader_.report(else_without_if, severity, reader_.head,
                       "this else does not directly follow the branch of a test, so its own branch "
                       "never runs");
    else if (is_stray && !is_lost_)
        reader_.report(else_without_if, severity, reader_.head,
                       fmt::format("{} finds no test for this else; it also loses count after "
                                   "exactly 256 tests that have none",
                                   reader_.dialect.title));
    if (is_stray) {
        reader_.program.words.pop_back();
        return end_statement();
    }
    --unmatched_tests_;
    open_branch(Kind::else_branch);
}

void Flow::open_braces() {
    if (!block_ && !reader_.dialect.is_classic())
        report_misfit(misplaced_statement,
                      "a brace cannot stand outside every actor, state and event");
    push(Kind::braces);
    open_braces_.push_back(frames_.back().place);
}

void Flow::close_braces() {
    if (open_braces_.empty() || !has_frame()) {
        report_misfit(unmatched_closer, "this } closes no {");
        return end_statement();
    }
    if (frames_.back().kind == Kind::switch_body) {
        reader_.sources.report(unclosed_block, frames_.back().place,
                               "this switch has no endswitch before " + current_word());
        while (has_frame() && frames_.back().kind != Kind::braces)
            pop();
    }
    closed_braces_.emplace_back(open_braces_.back(), reader_.in->place(reader_.head));
    open_braces_.pop_back();
    if (has_frame() && frames_.back().kind == Kind::braces)
        pop();
    end_statement();
}

void Flow::open_switch() {
    push(Kind::switch_body);
    cases_.emplace_back();
}

void Flow::add_case(std::optional<std::int32_t> value, std::string_view at) {
    case_is_open_ = true;
    if (cases_.empty()) {
        report_misfit(misplaced_statement, fmt::format("{} belongs in a switch", reader_.head));
        open_switch(); // The other cases and the endswitch are the same mistake.
    } else if (!cases_.back().insert(value).second) {
        reader_.report(defined_twice, value ? Severity::warning : Severity::error, at,
                       value ? fmt::format("this switch already has a case {}", *value)
                             : "this switch already has a default");
    }
}

void Flow::close_switch() {
    if (!is_inside(Kind::switch_body)) {
        report_misfit(unmatched_closer, "this endswitch closes no switch");
        return end_statement();
    }
    if (frames_.back().kind == Kind::braces && !open_braces_.empty())
        report_unclosed(current_word());
    else if (case_is_open_)
        reader_.report(syntax_error, reader_.head,
                       "the last case needs a break or return before endswitch");
    for (; frames_.back().kind != Kind::switch_body; pop())
        if (frames_.back().kind == Kind::braces && !open_braces_.empty())
            open_braces_.pop_back();
    pop();
    case_is_open_ = false;
    end_statement();
}

void Flow::open_block(Block block) {
    if (block_ && !block_->is_guess)
        reader_.sources.report(
            unclosed_block, block.place,
            fmt::format("{} {} at line {} has no {} before this {}", block_->opener, block_->name,
                        reader_.sources.line(block_->place), block_->closer, block.opener));
    // Only an actor makes the classic compilers forget the braces that are open.
    if (block_ || is_lost_ || block.closer != "ends")
        drop_block();
    is_lost_ = false;
    if (block.closer == "enda")
        unmatched_tests_ = 0;
    follows_test_ = false;
    block_ = block;
}

void Flow::close_block(std::string_view closer) {
    const bool is_unclosed = !open_braces_.empty() || !cases_.empty();
    if (!block_)
        report_misfit(unmatched_closer,
                      fmt::format("this {} closes nothing: no block is open", closer));
    else if (block_->closer != closer && !block_->is_guess)
        reader_.report(unmatched_closer, reader_.head,
                       fmt::format("{} {} must end in {}, not {}", block_->opener, block_->name,
                                   block_->closer, closer));
    else if (is_unclosed)
        report_unclosed(current_word());
    end_statement();
    drop_block();
    is_lost_ = is_unclosed;
}

void Flow::drop_block() {
    if (!open_braces_.empty() || !cases_.empty())
        while (has_frame())
            pop();
    open_braces_.clear();
    closed_braces_.clear();
    block_.reset();
    reported_unreachable_ = follows_test_ = false;
}

// "the enda at line 12".
std::string Flow::current_word() const {
    return fmt::format("the {} at line {}", reader_.head,
                       reader_.sources.line(reader_.in->place(reader_.head)));
}

void Flow::report_unclosed(std::string_view before) {
    const auto open_switch = std::ranges::find(frames_, Kind::switch_body, &Frame::kind);
    if (!open_braces_.empty())
        reader_.sources.report(unclosed_block, likeliest_unclosed_brace(),
                               fmt::format("this {{ has no }} before {}", before));
    else if (open_switch != frames_.end())
        reader_.sources.report(unclosed_block, open_switch->place,
                               fmt::format("this switch has no endswitch before {}", before));
}

// When a } is left out, the next one takes its place, and so on outwards. So the culprit is the
// first { that was closed by a } indented less than itself.
Place Flow::likeliest_unclosed_brace() {
    const Place last = open_braces_.back();
    for (const auto& [opening, closing] : std::exchange(closed_braces_, {}))
        if (opening.file == last.file && opening.offset > last.offset &&
            indent_at(reader_.sources, closing) < indent_at(reader_.sources, opening))
            return opening;
    return last;
}

void Flow::report_misfit(const Rule& rule, std::string message) {
    if (block_ || !std::exchange(is_lost_, true))
        reader_.report(rule, reader_.head, std::move(message));
}

bool Flow::is_inside(Kind kind) const {
    return std::any_of(frames_.begin() + first_frame_, frames_.end(),
                       [&](const Frame& frame) { return frame.kind == kind; });
}

int Flow::conditions() const {
    return static_cast<int>(std::ranges::count_if(
        frames_, [](const Frame& frame) { return frame.kind != Kind::braces; }));
}

Flow::Outer Flow::enter_file() {
    return {std::exchange(first_frame_, frames_.size()), std::exchange(unmatched_tests_, 0)};
}

void Flow::leave_file(Outer outer) {
    if (awaits_branch() && !block_)
        reader_.sources.report(
            empty_branch, frames_.back().place,
            fmt::format("the file ends before {} has a statement", frames_.back().word));
    const bool has_own_brace =
        !open_braces_.empty() && open_braces_.back().file == reader_.in->file();
    if (has_own_brace || is_inside(Kind::switch_body)) {
        report_unclosed("the end of the file");
        std::erase_if(open_braces_, [&](Place brace) { return brace.file == reader_.in->file(); });
        if (block_)
            block_->is_guess = true;
    }
    while (has_frame())
        pop();
    first_frame_ = outer.first_frame;
    unmatched_tests_ = outer.unmatched_tests;
}

void Flow::end_of_script() {
    if (block_ && !block_->is_guess)
        reader_.sources.report(unclosed_block, block_->place,
                               fmt::format("{} {} has no {}, so the game runs on past the end of "
                                           "the script",
                                           block_->opener, block_->name, block_->closer));
}

} // namespace mw::script::con
