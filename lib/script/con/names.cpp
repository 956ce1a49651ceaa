#include "script/con/names.hpp"

#include "script/con/predefined.hpp"

namespace mw::script::con {
namespace {

constexpr std::size_t first_slot_count = 8192;

} // namespace

Names::Names(const ConDialect& dialect) : slots_(first_slot_count) {
    for (const Keyword& keyword : all_keywords()) {
        Meaning& meaning = (*this)[keyword.name];
        if (is_known_to(dialect, keyword))
            meaning.keyword = &keyword;
        else if (meaning.foreign == nullptr)
            meaning.foreign = &keyword;
    }
    if (!dialect.is_classic())
        add_eduke32_names(*this);
}

Meaning& Names::operator[](std::string_view name) {
    if (Meaning* known = find(name))
        return *known;
    if (4 * meanings_.size() >= slots_.size()) {
        slots_.assign(2 * slots_.size(), nullptr);
        for (Meaning& meaning : meanings_)
            slots_[slot_of(meaning.name)] = &meaning;
    }
    return *(slots_[slot_of(name)] = &meanings_.emplace_back(Meaning{name}));
}

std::size_t Names::slot_of(std::string_view name) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = std::hash<std::string_view>{}(name)&mask;
    while (slots_[slot] != nullptr && slots_[slot]->name != name)
        slot = (slot + 1) & mask;
    return slot;
}

} // namespace mw::script::con
