#pragma once

#include "script/con/reader.hpp"

#include <set>

namespace mw::script::con {

inline constexpr std::size_t max_nesting = 2000;

// An actor, state or event whose closing word has not been read yet.
struct Block {
    std::string_view opener; // "useractor".
    std::string_view name;
    std::string_view closer; // "enda".
    Place place;
    bool is_guess = false; // It was opened to recover from a mistake, so any closer will do.
};

// What is open at the current statement: the block, and in it the branches, braces, loops and
// switches. It fills in the jump addresses, and reports what does not pair up.
//
// There is no syntax tree. As in the games, else is a statement of its own that follows a test.
class Flow {
public:
    explicit Flow(Reader& reader) : reader_(reader) {}

    enum class Kind { test, else_branch, loop, braces, switch_body };

    // Before a statement that is code, or that leaves none.
    void begin_code(const Keyword& keyword);
    void begin_declaration(const Keyword& keyword);
    // After a whole statement, which completes the branches that were waiting for one.
    void end_statement();

    // Makes the next statement the branch of a test or the body of a loop.
    void open_branch(Kind kind);
    void open_else();
    void open_braces();
    void close_braces();
    void open_switch();
    void add_case(std::optional<std::int32_t> value, std::string_view at);
    // A break or a return.
    void end_case() { case_is_open_ = false; }
    void close_switch();

    void open_block(Block block);
    void close_block(std::string_view closer);
    // Closes the block silently, its missing closer having been reported.
    void drop_block();
    const std::optional<Block>& block() const { return block_; }

    // Reports that the current statement does not fit its place. Between blocks only the first such
    // is news, since a missing opener or an early closer puts all that follows out of place.
    void report_misfit(const Rule& rule, std::string message);

    bool is_inside(Kind kind) const;
    // Whether a test is waiting for its branch.
    bool awaits_test_branch() const { return has_frame() && frames_.back().kind == Kind::test; }
    // How many tests, elses and loops the current statement depends on.
    int conditions() const;

    // An included file is read as a whole of its own. The result goes to leave_file().
    struct Outer {
        std::size_t first_frame;
        std::uint8_t unmatched_tests;
    };
    Outer enter_file();
    void leave_file(Outer outer);
    void end_of_script();

private:
    struct Frame {
        Kind kind;
        std::string_view word;
        Place place;
        int jump_at = 0; // The word that is to hold the address past the branch.
    };

    bool has_frame() const { return frames_.size() > first_frame_; }
    bool awaits_branch() const { return has_frame() && frames_.back().kind < Kind::braces; }
    void push(Kind kind);
    void pop();
    std::string current_word() const;
    void report_unclosed(std::string_view before);
    Place likeliest_unclosed_brace();

    Reader& reader_;
    std::optional<Block> block_;
    std::vector<Frame> frames_;
    std::size_t first_frame_ = 0; // Those before it belong to including files.
    // Apart from the frames, as a classic test that takes a } for its branch leaves that frame
    // open.
    std::vector<Place> open_braces_;
    std::vector<std::pair<Place, Place>> closed_braces_;       // In this block.
    std::vector<std::set<std::optional<std::int32_t>>> cases_; // Of each open switch.
    bool case_is_open_ = false;
    bool follows_test_ = false;
    bool reported_unreachable_ = false;
    bool is_lost_ = false; // Between blocks, after a mistake in their nesting.
    // The classic compilers allow an else while this count, which wraps, is not zero.
    std::uint8_t unmatched_tests_ = 0;
};

} // namespace mw::script::con
