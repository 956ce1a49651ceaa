#include "script/con/constants.hpp"
#include "script/con/declarations.hpp"

#include <utility>

namespace mw::script::con {
namespace {

constexpr std::size_t longest_variable = 25;

constexpr int per_player_flag = 0x1;
constexpr int per_actor_flag = 0x2;
constexpr int read_only_flag = 0x1000;
constexpr int array_storage_flags = 0x10C100;

// Null if there is a reason not to declare it.
Symbol* take_variable_name(Reader& reader) {
    if (is_numeric(reader.in->peek_word())) {
        reader.abandon(unusable_name, reader.in->rest(),
                       "a variable's name cannot start with a digit or a minus sign");
        return nullptr;
    }
    const std::string_view name = take_declared_name(reader);
    if (name.empty())
        return nullptr;
    if (name.size() > longest_variable)
        reader.report(unusable_name, name,
                      fmt::format("this name has {} characters; a variable or array may have {}",
                                  name.size(), longest_variable));
    Symbol& symbol = reader.names[name];
    if (std::exchange(symbol.keyword, nullptr) != nullptr)
        reader.report(
            unusable_name, Severity::warning, name,
            fmt::format("{} is a keyword, and from here on it no longer works as one", name));
    return &symbol;
}

// The flags that follow, and whether all of them could be read.
std::pair<std::int32_t, bool> read_known_flags(Reader& reader) {
    std::pair<std::int32_t, bool> flags{0, true};
    while (reader.has_argument()) {
        const Constant flag = read_constant(reader);
        flags = {flags.first | flag.value, flags.second && flag.valid};
    }
    return flags;
}

} // namespace

void declare_variable(Reader& reader) {
    Symbol* symbol = take_variable_name(reader);
    if (symbol == nullptr)
        return;
    if (reader.has_argument())
        read_constant(reader);
    const auto [flags, are_known] = read_known_flags(reader);
    const bool per_player = (flags & per_player_flag) != 0;
    const bool per_actor = (flags & per_actor_flag) != 0;
    if (per_player && per_actor)
        reader.report(number_out_of_range, Severity::warning, reader.head,
                      fmt::format("{} cannot be both per player (1) and per actor (2); it becomes "
                                  "per actor",
                                  symbol->name));
    if (!symbol->variable) {
        reader.count_entry(reader.variable_count, reader.dialect.limits.variables, "variables");
        symbol->variable = {per_player && !per_actor, per_actor, (flags & read_only_flag) != 0};
        if (!are_known) // Whichever was meant, its uses are no further mistakes.
            symbol->variable = {.per_player = true, .per_actor = true};
    } else if (!symbol->variable->built_in) { // A built-in one takes a new initial value so.
        reader.report(defined_twice, reader.head,
                      fmt::format("{} is already a variable, so this is ignored", symbol->name));
    }
}

void declare_array(Reader& reader) {
    Symbol* symbol = take_variable_name(reader);
    if (symbol == nullptr)
        return;
    if (const Constant size = read_constant(reader); size.value < 0)
        reader.report(number_out_of_range, size.text, "an array's size cannot be negative");
    const std::int32_t flags = read_flags(reader);
    if (symbol->array || symbol->variable)
        reader.report(defined_twice, reader.head,
                      fmt::format("{} is already {}", symbol->name,
                                  symbol->array ? "an array, so this is ignored" : "a variable"));
    if (symbol->array)
        return;
    reader.count_entry(reader.array_count, reader.dialect.limits.arrays, "arrays");
    symbol->array = {(flags & read_only_flag) != 0, false, flags & array_storage_flags};
}

} // namespace mw::script::con
