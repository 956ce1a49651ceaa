#pragma once

#include "text/sources.hpp"

#include <algorithm>

namespace mw::script {

// How far a tokeniser has got in one file. It never moves past the end.
class Cursor {
public:
    Cursor(const Sources& sources, FileId file)
        : file_(file), text_(sources.text(file)), rest_(text_) {}

    bool at_end() const { return rest_.empty(); }
    // The next character, which there must be.
    char peek() const { return rest_.front(); }
    std::string_view rest() const { return rest_; }
    bool looking_at(std::string_view text) const { return rest_.starts_with(text); }

    Place here() const { return place_of(rest_); }
    // `piece` is a view into the file's text.
    Place place_of(std::string_view piece) const {
        return {file_, static_cast<std::uint32_t>(piece.data() - text_.data())};
    }

    std::string_view take(std::size_t count = 1) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    template <typename Predicate>
    std::string_view take_while(Predicate belongs) {
        return take(std::ranges::find_if_not(rest_, belongs) - rest_.begin());
    }

    // Without its ending.
    std::string_view take_line() {
        return take_while([](char c) { return c != '\r' && c != '\n'; });
    }

    // Moves past the first `closer` that is at least `from` characters ahead. If there is none,
    // moves to the end and returns false.
    bool skip_past(std::string_view closer, std::size_t from) {
        take(rest_.find(closer, from));
        return !take(closer.size()).empty();
    }

private:
    FileId file_;
    std::string_view text_;
    std::string_view rest_;
};

} // namespace mw::script
