#pragma once

#include "script/con/keywords.hpp"
#include "text/sources.hpp"

#include <deque>

namespace mw::script::con {

// A set of these says what a label is, or what may stand somewhere.
enum LabelKind : std::uint8_t {
    define_label = 1,
    state_label = 2,
    action_label = 4,
    move_label = 8,
    ai_label = 16,
    event_label = 32,
    any_label = 63,
};

struct Label {
    std::uint8_t kinds = 0;     // None if the name is no label.
    std::int32_t value = 0;     // A number, or an address in classic bytecode.
    int action = -1;            // For an action or an ai: which of the script's actions it shows.
    std::optional<Place> place; // None if it is predefined.
};

struct Variable {
    bool per_player = false;
    bool per_actor = false;
    bool read_only = false;
    bool built_in = false;
};

struct Array {
    bool read_only = false;
    bool built_in = false;
    int storage = 0; // The flags that give the width of its elements.
};

struct Structure;

// All that one spelling means. EDuke32 keeps keywords, labels, variables and arrays apart, so a
// name can be several of them; holding them together costs each word of a script one look-up.
struct Symbol {
    std::string_view name;
    const Keyword* keyword = nullptr;
    const Keyword* foreign = nullptr; // A keyword of another dialect.
    const Structure* structure = nullptr;
    std::optional<Variable> variable;
    std::optional<Array> array;
    // It has been part of a mistake already, so its being undefined is no news.
    bool is_reported = false;
    Label label;

    bool is_declared() const { return label.kinds != 0 || variable || array; }
};

// The spellings must outlive the table. Symbols never move.
class SymbolTable {
public:
    // With the keywords and the predefined names of `dialect`.
    explicit SymbolTable(const ConDialect& dialect);

    Symbol* find(std::string_view name) const { return slots_[slot_of(name)]; }
    Symbol& operator[](std::string_view name);
    // A lasting copy of a spelling that stands in no source text.
    std::string_view keep(std::string name) { return kept_.emplace_back(std::move(name)); }
    const std::deque<Symbol>& all() const { return symbols_; }

private:
    std::size_t slot_of(std::string_view name) const;

    std::deque<Symbol> symbols_;
    std::deque<std::string> kept_;
    std::vector<Symbol*> slots_; // Open addressing; a power of two, at most a quarter full.
};

} // namespace mw::script::con
