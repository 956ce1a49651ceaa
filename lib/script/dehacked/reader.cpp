#include "script/dehacked/reader.hpp"

#include "base/text.hpp"
#include "script/dehacked/editor.hpp"
#include "script/dehacked/prompts.hpp"
#include "script/dehacked/rules.hpp"
#include "script/dehacked/values.hpp"
#include "text/cursor.hpp"

#include <utility>

namespace mw::script::dehacked {
namespace {

// In the order of Block.
constexpr std::string_view headings[] = {
    "Thing",     "Frame",    "Pointer",   "Sound",    "Ammo",      "Weapon",
    "Sprite",    "Cheat",    "Misc",      "Text",     "[STRINGS]", "[PARS]",
    "[CODEPTR]", "[HELPER]", "[SPRITES]", "[SOUNDS]", "[MUSIC]"};
constexpr std::string_view signatures[] = {"Patch File for DeHackEd v3.0",
                                           "Patch File for DeHackEd v2.3"};

std::string_view spelling_of(Block block) {
    return headings[static_cast<int>(block)];
}

bool is_bex(Block block) {
    return block >= Block::strings;
}

bool opens_with(std::string_view text, std::string_view word) {
    return equal_ignoring_case(text.substr(0, word.size()), word);
}

std::string_view after_first_word(std::string_view text) {
    return trim(text.substr(std::min(text.find_first_of(" \t"), text.size())));
}

// The ports know a heading by its first letters, and vanilla's loader by its first word.
std::optional<Block> block_opened_by(std::string_view text, bool by_first_letters) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t"));
    for (std::size_t i = 0; i < std::size(headings); ++i)
        if (by_first_letters ? opens_with(word, headings[i])
                             : equal_ignoring_case(word, headings[i]))
            return static_cast<Block>(i);
    return std::nullopt;
}

bool is_meant_as_heading(std::string_view text) {
    const std::optional<Block> block = block_opened_by(text, false);
    return block && (is_bex(*block) || (leading_number(after_first_word(text), true) &&
                                        text.find('=') >= text.find('(')));
}

// Patches also hold strings that only ZDoom has, or that no player sees.
bool is_string_of_play(std::string_view key) {
    constexpr std::string_view patterns[] = {"*HUSTR_*", "??TEXT", "GOT*",
                                             "PD_*",     "CC_*",   "BGFLAT*"};
    return std::ranges::any_of(
        patterns, [key](std::string_view pattern) { return matches_wildcard(pattern, key); });
}

struct ActionLine {
    int frame;
    std::string_view action;
};

// FRAME 14 = FirePistol
std::optional<ActionLine> code_pointer_in(std::string_view text) {
    const auto frame = leading_number(after_first_word(text), true);
    if (block_opened_by(text, false) != Block::frame || !frame ||
        !trim(frame->rest).starts_with('='))
        return std::nullopt;
    const std::string_view rest = trim(trim(frame->rest).substr(1));
    return ActionLine{frame->value, rest.substr(0, rest.find_first_of(" \t"))};
}

class PatchReader {
public:
    PatchReader(Patched& patched, FileId file, bool takes_text)
        : patched_(patched), sources_(patched.sources), dialect_(patched.dialect()),
          cursor_(sources_, file), editor_(patched), takes_text_(takes_text) {}

    void run() {
        check_first_line();
        while (!cursor_.at_end() && !sources_.gave_up())
            read_line(take_line());
    }

private:
    std::string_view take_line() {
        std::string_view line = cursor_.take(cursor_.rest().find('\n'));
        cursor_.take();
        while (line.ends_with('\r'))
            line.remove_suffix(1);
        return line;
    }

    Phrase phrase(std::string_view piece) const {
        const std::string_view text = trim(piece);
        return {text, cursor_.place_of(text.empty() ? piece : text)};
    }

    void report_lost(std::string_view text, std::string message) {
        // The first of several in a row stands for them all.
        if (!std::exchange(is_losing_, true))
            sources_.report(states::stray_text, cursor_.place_of(text), std::move(message));
    }

    void check_first_line() {
        const Cursor start = cursor_;
        const bool has_mark = sources_.has_byte_order_mark(start.here().file);
        const std::string_view line = take_line();
        const bool hides_heading = has_mark && dialect_.minds_blanks && is_meant_as_heading(line);
        if (dialect_.is_dehacked_exe && (has_mark || std::ranges::count(signatures, line) == 0))
            sources_.report(patch_signature_missing, start.here(),
                            fmt::format("{} quits at start-up unless the first line is exactly "
                                        "\"{}\"{}",
                                        patched_.target.title, signatures[0],
                                        has_mark ? "; save it without a byte-order mark" : ""));
        else if (hides_heading)
            sources_.report(byte_order_mark, Severity::warning, start.here(),
                            "a byte-order mark hides this heading, so its block is skipped; save "
                            "the patch without one");
        else if (cursor_.at_end() && line.find('\r') != std::string_view::npos)
            report_lost(line, "the lines end in carriage returns alone, so the game takes them "
                              "for one; save the patch with LF or CRLF");
        is_losing_ = hides_heading;
        if (!hides_heading)
            cursor_ = start;
    }

    void read_line(std::string_view line) {
        const std::string_view text = trim(line);
        const bool is_indented = dialect_.minds_blanks && line.starts_with(' ');
        const bool is_in_block = block_.has_value();
        if (text.empty()) {
            if (dialect_.ends_block_at_empty_line)
                close("an empty line");
            is_losing_ = false;
        } else if (text.starts_with('#')) {
            read_comment(text);
        } else if (is_in_block) {
            read_inside(line, text);
        } else {
            read_outside(line, text);
        }
        if (is_indented && block_ != Block::strings)
            close("an indented line");
    }

    void close(std::string_view by) {
        if (block_)
            closed_by_ = by;
        block_.reset();
    }

    void read_comment(std::string_view text) {
        const auto says = [&](std::string_view words) {
            return text.find(words) != std::string_view::npos;
        };
        allows_long_strings_ = allows_long_strings_ || says("*allow-long-strings*");
        allows_strings_ = allows_strings_ || says("*allow-extended-strings*");
        if (block_ == Block::code_pointers && dialect_.minds_blanks && !is_skipping_)
            close("a comment");
    }

    void read_outside(std::string_view line, std::string_view text) {
        const bool is_hidden = dialect_.minds_blanks && text.data() != line.data();
        const std::optional<Block> block = block_opened_by(text, !dialect_.is_dehacked_exe);
        const bool assigns = text.find('=') < text.find('(');
        if (is_hidden && is_meant_as_heading(text)) {
            report_lost(text, "this heading is indented, so it is skipped with its block");
        } else if (!is_hidden && opens_with(text, "INCLUDE") && !assigns) {
            include(text);
        } else if (!is_hidden && block && (!assigns || is_bex(*block))) {
            open(*block, text);
        } else if (!block && !line.starts_with(' ') && section_ &&
                   section_ != Block::code_pointers && (assigns || opens_with(text, "par "))) {
            block_ = section_; // The ports go back into the latest section.
            read_inside(line, text);
        } else if (assigns && !opens_with(text, "Doom version") &&
                   !opens_with(text, "Patch format")) {
            report_lost(text, closed_by_.empty()
                                  ? "this line is in no block, so it is skipped"
                                  : fmt::format("{} ended the block above, so this line is skipped",
                                                closed_by_));
        }
    }

    void read_inside(std::string_view line, std::string_view text) {
        if (is_meant_as_heading(text)) {
            if (!dialect_.ends_block_at_empty_line)
                return open(*block_opened_by(text, false), text);
            is_losing_ = false;
            report_lost(text, fmt::format("no empty line stands before this heading, so it is "
                                          "skipped{}",
                                          is_bex(*block_) || is_skipping_
                                              ? " with its block"
                                              : ", and its keys go to the block above"));
            if (block_ == Block::code_pointers)
                close("a line that sets no action");
        } else if (!is_skipping_) {
            read_entry(line, text);
        }
    }

    void read_entry(std::string_view line, std::string_view text) {
        if (block_ == Block::code_pointers)
            read_code_pointer(text);
        else if (block_ == Block::pars)
            read_par(text);
        else
            read_assignment(line, text);
    }

    // Nothing, and a finding, unless the engine finds its number.
    std::optional<int> number_of_heading(Block block, std::string_view text) {
        if (block >= Block::sprite && block != Block::text)
            return 0;
        std::string_view rest = after_first_word(text);
        if (block == Block::pointer) // Pointer 6 (Frame 14)
            rest = after_first_word(rest.substr(std::min(rest.find('('), rest.size())));
        const auto number = leading_number(rest, true);
        if (dialect_.is_dehacked_exe && !text.starts_with(spelling_of(block)))
            report_lost(text, fmt::format("{} skips this block unless its heading is spelled {}",
                                          patched_.target.title, spelling_of(block)));
        else if (!number)
            report_lost(text, fmt::format("this is taken for a {} heading and has no number, so "
                                          "all up to the next empty line is lost",
                                          spelling_of(block)));
        else
            return number->value;
        return std::nullopt;
    }

    void open(Block block, std::string_view text) {
        block_ = block;
        is_losing_ = false;
        is_skipping_ = true;
        section_.reset();
        const Place place = cursor_.place_of(text);
        if (is_bex(block) && !takes_section(block, place)) {
            section_ = block; // Its one finding stands for all its lines.
            return;
        }
        const std::optional<int> number = number_of_heading(block, text);
        if (number && block == Block::text)
            return read_text_block(text);
        is_skipping_ = !number || !editor_.open(block, *number, place);
        if (is_bex(block) && dialect_.reads_bex)
            section_ = block;
    }

    bool takes_section(Block block, Place place) {
        // Many a vanilla patch has these two for the ports' sake.
        const bool is_cosmetic = block == Block::strings || block == Block::pars;
        if (!is_cosmetic)
            editor_.note_need(DoomStandard::boom, spelling_of(block), place);
        if (dialect_.reads_bex || (block == Block::strings && allows_strings_))
            return true;
        sources_.report(keyword_of_other_port, is_cosmetic ? Severity::note : Severity::warning,
                        place,
                        fmt::format("{} skips the section {}, which only the ports read",
                                    patched_.target.title, spelling_of(block)));
        return false;
    }

    void read_assignment(std::string_view line, std::string_view text) {
        const std::size_t equals = line.find('=');
        if (equals == std::string_view::npos) {
            if (editor_.has_key(trim(text.substr(0, text.find_last_of(" \t:")))))
                sources_.report(syntax_error, Severity::warning, cursor_.place_of(text),
                                "this line has no =, so it is skipped");
            return;
        }
        const Phrase key = phrase(line.substr(0, equals));
        // The ports cut the key one character before the sign, whatever that is.
        const bool is_misread = dialect_.minds_blanks && !key.text.empty() &&
                                key.text.data() + key.text.size() + 1 != &line[equals] &&
                                (editor_.has_key(key.text) || is_bex(*block_));
        if (is_misread)
            sources_
                .report(
                    syntax_error,
                    block_ == Block::strings && !is_string_of_play(key.text) ? Severity::note
                                                                             : Severity::warning,
                    cursor_.place_of(line.substr(equals)),
                    fmt::format("exactly one blank must stand before =, or {} misses the key {}",
                                patched_.target.title, key.text))
                .objects = {object("key", key.text)};
        else
            editor_.set(key, phrase(line.substr(equals + 1)));
        if (block_ == Block::strings) {
            std::string value = take_string(trim(line.substr(equals + 1)));
            if (!is_misread && is_prompt_key(key.text))
                patched_.prompts.insert_or_assign(to_upper(key.text),
                                                  Prompt{std::move(value), key.place});
        }
    }

    // A closing backslash joins the next line, and \n breaks one.
    std::string take_string(std::string_view first_line) {
        std::string value(first_line);
        while (value.ends_with('\\') && !cursor_.at_end()) {
            value.pop_back();
            value += trim(take_line());
        }
        std::string text;
        for (std::size_t at = 0; at < value.size(); ++at) {
            const bool is_break = value.compare(at, 2, "\\n") == 0;
            text += is_break ? '\n' : value[at];
            at += is_break ? 1 : 0;
        }
        return text;
    }

    void read_code_pointer(std::string_view text) {
        const std::optional<ActionLine> pointer = code_pointer_in(text);
        if (pointer && !pointer->action.empty())
            return editor_.set_action(pointer->frame, phrase(pointer->action));
        if (!text.starts_with("//"))
            sources_.report(
                syntax_error, Severity::warning, cursor_.place_of(text),
                "a line of [CODEPTR] reads FRAME 14 = FirePistol; any other is skipped");
        if (dialect_.minds_blanks)
            close("a line that sets no action");
    }

    void read_par(std::string_view text) {
        const auto first = leading_number(after_first_word(text), true);
        if (!opens_with(text, "par") || !first || !leading_number(first->rest, true))
            sources_.report(syntax_error, Severity::warning, cursor_.place_of(text),
                            "a line of [PARS] reads par MAP SECONDS or par EPISODE MAP SECONDS; "
                            "any other is skipped");
    }

    // Carriage returns do not count.
    std::string take_characters(int count) {
        std::string taken;
        while (std::ssize(taken) < count && !cursor_.at_end())
            if (const char c = cursor_.take().front(); c != '\r')
                taken += c;
        return taken;
    }

    void read_text_block(std::string_view heading) {
        const Place place = cursor_.place_of(heading);
        const auto old_size = leading_number(after_first_word(heading), true);
        const auto new_size = leading_number(old_size->rest, true);
        if (!new_size)
            return report_lost(heading, "a Text heading needs two lengths, so this one is skipped");
        // Strings lie in the program at multiples of 4 bytes, and each ends in a zero.
        if (const int room = old_size->value | 3;
            dialect_.is_dehacked_exe && !allows_long_strings_ && new_size->value > room)
            sources_
                .report(text_too_long, place,
                        fmt::format("the new text has {} characters and the old leaves room for "
                                    "{}, so {} quits at start-up; shorten it",
                                    new_size->value, room, patched_.target.title))
                .amount = new_size->value - room;
        const Place start = cursor_.here();
        const std::string old_text = take_characters(old_size->value);
        const std::string new_text = take_characters(new_size->value);
        if (takes_text_)
            editor_.replace_text(old_text, new_text, start);
        if (!dialect_.is_dehacked_exe)
            block_.reset();
        closed_by_ = {};
        const std::string_view left = trim(Cursor(cursor_).take_line());
        if (!left.empty() && !new_text.ends_with('\n') && !left.starts_with('#'))
            report_lost(left,
                        fmt::format("the two lengths in the Text heading on line {} end here, "
                                    "within a line; count the characters again",
                                    sources_.line(place)));
    }

    void include(std::string_view text) {
        const Place place = cursor_.place_of(text);
        if (!dialect_.reads_bex || !sources_.origin(place.file).entry.empty()) {
            sources_.report(keyword_of_other_port, Severity::warning, place,
                            "INCLUDE is skipped in a lump, and in any patch by vanilla Doom");
            return;
        }
        std::string_view name = after_first_word(text);
        const bool leaves_text = opens_with(name, "NOTEXT");
        if (leaves_text)
            name = after_first_word(name);
        if (const auto file = sources_.include(name, phrase(name).place, Severity::warning))
            PatchReader(patched_, *file, takes_text_ && !leaves_text).run();
    }

    Patched& patched_;
    Sources& sources_;
    const PatchDialect& dialect_;
    Cursor cursor_;
    Editor editor_;
    const bool takes_text_;

    std::optional<Block> block_;
    std::optional<Block> section_; // The latest block, if it was one of BEX's.
    std::string_view closed_by_;
    bool is_skipping_ = false; // The open block has no effect.
    bool is_losing_ = false;
    bool allows_long_strings_ = false;
    bool allows_strings_ = false;
};

// DeHackEd itself leaves zero bytes in some patches, and the engines read on.
Blob without_zeros(const Blob& patch) {
    if (patch.text().find('\0') >= patch.text().find_last_not_of('\0'))
        return patch;
    Bytes bytes(patch.bytes().begin(), patch.bytes().end());
    std::ranges::replace(bytes, std::uint8_t{0}, std::uint8_t{' '});
    return {patch.origin(), std::move(bytes)};
}

} // namespace

void apply_patch(Patched& patched, const Blob& patch) {
    if (patch.origin().entry.empty())
        patched.sources.search() = FileSearch({}, patch.origin().file);
    PatchReader(patched, patched.sources.add_root(without_zeros(patch)), true).run();
}

} // namespace mw::script::dehacked
