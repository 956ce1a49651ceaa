#include "script/con/symbols.hpp"

#include "script/con/predefined.hpp"

namespace mw::script::con {
namespace {

constexpr std::size_t first_slot_count = 8192;

} // namespace

SymbolTable::SymbolTable(const ConDialect& dialect) : slots_(first_slot_count) {
    for (const Keyword& keyword : all_keywords()) {
        Symbol& symbol = (*this)[keyword.name];
        if (is_known_to(dialect, keyword))
            symbol.keyword = &keyword;
        else if (symbol.foreign == nullptr)
            symbol.foreign = &keyword;
    }
    if (!dialect.is_classic())
        add_predefined_names(*this, dialect);
}

Symbol& SymbolTable::operator[](std::string_view name) {
    if (Symbol* known = find(name))
        return *known;
    if (4 * symbols_.size() >= slots_.size()) {
        slots_.assign(2 * slots_.size(), nullptr);
        for (Symbol& symbol : symbols_)
            slots_[slot_of(symbol.name)] = &symbol;
    }
    return *(slots_[slot_of(name)] = &symbols_.emplace_back(Symbol{name}));
}

std::size_t SymbolTable::slot_of(std::string_view name) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = std::hash<std::string_view>{}(name)&mask;
    while (slots_[slot] != nullptr && slots_[slot]->name != name)
        slot = (slot + 1) & mask;
    return slot;
}

} // namespace mw::script::con
