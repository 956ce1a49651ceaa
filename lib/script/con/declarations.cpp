#include "script/con/declarations.hpp"

#include "base/text.hpp"
#include "script/con/arguments.hpp"
#include "script/con/predefined.hpp"

namespace mw::script::con {
namespace {

constexpr std::size_t longest_label = 63;
constexpr int nullop_opcode = 106;

constexpr int enemy_types = 0x3; // Enemy, and enemy that stays put.
constexpr int highest_actor_type = 6;

// The classic compilers take a name from its first letter or digit up to the next space.
std::string_view take_classic_name(Reader& reader) {
    const std::string_view word = reader.in->peek_word();
    std::string_view name = reader.in->peek_name();
    if (const std::size_t tab = name.find('\t'); tab != std::string_view::npos) {
        reader.report(unusable_name, name.substr(tab),
                      fmt::format("in {} only a space ends a name, so this tab becomes part of {}",
                                  reader.dialect.title, name.substr(0, tab)));
        name = name.substr(0, tab);
    } else if (reader.head != "state" && (word != name)) {
        reader.report(unusable_name, Severity::warning, word,
                      fmt::format("{} declares the name {} here, which no argument can spell as it "
                                  "is written",
                                  reader.dialect.title, name));
    }
    return name;
}

// Null if the name cannot be used.
Symbol* take_label_name(Reader& reader) {
    const std::string_view name = take_declared_name(reader);
    if (name.empty())
        return nullptr;
    Symbol& symbol = reader.names[name];
    if (symbol.keyword != nullptr) {
        // The classic compilers let a state be declared so, but never called.
        const bool passes = reader.dialect.is_classic() && reader.head == "state";
        reader.report(unusable_name, passes ? Severity::warning : Severity::error, name,
                      fmt::format("{} is a keyword, so it cannot be a name", name));
        return nullptr;
    }
    if (symbol.variable)
        reader.report(defined_twice, name, fmt::format("{} is also a variable", name));
    return &symbol;
}

void add_label(Reader& reader, Symbol* symbol, Label label) {
    if (symbol == nullptr)
        return;
    const Label& earlier = symbol->label;
    if (earlier.kinds == 0 || label.kinds == state_label)
        reader.count_entry(reader.label_count, reader.dialect.limits.labels, "labels");
    if (earlier.kinds == 0) {
        label.place = reader.in->place(reader.head);
        symbol->label = label;
        return;
    }
    const bool agrees = (earlier.kinds & label.kinds & define_label) != 0 && //
                        earlier.value == label.value;
    if (!agrees || reader.dialect.is_classic())
        reader.report(defined_twice, reader.head,
                      fmt::format("{} is already {}, {}, so this {} is ignored", symbol->name,
                                  (earlier.kinds & define_label) != 0
                                      ? std::to_string(earlier.value)
                                      : std::string(noun_of(earlier.kinds)),
                                  earlier.place ? "from " + reader.sources.describe(*earlier.place)
                                                : "in the game itself",
                                  reader.head));
}

std::int32_t emit_optional(Reader& reader) {
    return read_arguments(reader, "o").value;
}

// The move and flags with which both an ai and an actor's header end.
void emit_move_and_flags(Reader& reader) {
    reader.emit(reader.has_argument() ? read_address(reader, move_label).value : 0);
    reader.emit(read_flags(reader));
}

// The state that is named next. Null if there is none, which has been reported.
const Label* take_state_name(Reader& reader, Severity if_other_kind) {
    const bool classic = reader.dialect.is_classic();
    std::string_view name = classic ? take_classic_name(reader) : reader.in->peek_name();
    if (reader.names.find(name) == nullptr)
        name = reader.unglue(name.empty() ? reader.in->peek_word() : name);
    const Symbol* symbol = reader.names.find(name);
    if (!reader.require_argument(name, symbol, "the name of a state"))
        return nullptr;
    reader.in->take(name);
    if (symbol == nullptr || symbol->label.kinds == 0) {
        reader.report_undefined(
            name, "state", [](const Symbol& other) { return other.label.kinds == state_label; });
        return nullptr;
    }
    if (symbol->label.kinds != state_label)
        reader.report(wrong_label_kind, if_other_kind, name,
                      fmt::format("{} is {}, not a state", name, noun_of(symbol->label.kinds)));
    return &symbol->label;
}

void emit_bare_header(Reader& reader) {
    const auto [scratch_at, scratch] = reader.scratch_word;
    const bool is_stale = reader.dialect.keeps_scratch_words && scratch_at == reader.address() + 1;
    if (is_stale && scratch != 0)
        reader.report(wrong_label_kind, reader.head,
                      fmt::format("{} takes {}, the value of the define before this actor, for its "
                                  "action; give the actor a strength, if only 0",
                                  reader.dialect.title, scratch));
    for (const std::int32_t word : {0, is_stale ? scratch : 0, 0, 0})
        reader.emit(word);
}

} // namespace

std::string_view take_declared_name(Reader& reader) {
    const bool classic = reader.dialect.is_classic();
    const std::string_view name = classic ? take_classic_name(reader) : reader.in->peek_name();
    reader.in->take(name);
    if (name.empty())
        reader.abandon(syntax_error, reader.head, fmt::format("{} lacks a name", reader.head));
    else if (name.size() > longest_label)
        reader.report(unusable_name, classic ? Severity::error : Severity::warning, name,
                      fmt::format("this name has {} characters, and only {} are kept", name.size(),
                                  longest_label));
    else if (!classic && is_digit(name[0]))
        reader.report(unusable_name, Severity::note, name,
                      fmt::format("{} starts with a digit, so wherever a variable may stand it is "
                                  "read as a number",
                                  name));
    return name;
}

void declare_define(Reader& reader) {
    Symbol* symbol = take_label_name(reader);
    const std::int32_t value = read_constant(reader).value;
    reader.scratch_word = {reader.address() + 1, value};
    if (symbol != nullptr && symbol->label.kinds == 0)
        reader.program.defines.push_back({std::string(symbol->name), value});
    add_label(reader, symbol, {define_label, value});
}

void declare_action(Reader& reader) {
    Symbol* symbol = take_label_name(reader);
    add_label(reader, symbol,
              {action_label, reader.address(), static_cast<int>(reader.actions.size())});
    reader.actions.push_back({std::string(symbol != nullptr ? symbol->name : ""),
                              emit_optional(reader), emit_optional(reader), emit_optional(reader),
                              emit_optional(reader), emit_optional(reader)});
    if (!reader.dialect.is_classic())
        emit_optional(reader); // Flags.
}

void declare_move(Reader& reader) {
    Symbol* symbol = take_label_name(reader);
    add_label(reader, symbol, {move_label, reader.address()});
    read_arguments(reader, "oo");
}

void declare_ai(Reader& reader) {
    Symbol* symbol = take_label_name(reader);
    const bool is_new = symbol != nullptr && symbol->label.kinds == 0;
    add_label(reader, symbol, {ai_label, reader.address()});
    const bool has_action = reader.has_argument();
    const Constant action = has_action ? read_address(reader, action_label) : Constant{};
    if (is_new && action.label != nullptr)
        symbol->label.action = action.label->action;
    reader.emit(action.value);
    if (has_action && reader.dialect.shortens_ai && !reader.has_argument())
        reader.emit(0);
    else
        emit_move_and_flags(reader);
}

std::string_view declare_state(Reader& reader) {
    Symbol* symbol = take_label_name(reader);
    add_label(reader, symbol, {state_label, reader.address()});
    return symbol != nullptr ? symbol->name : "";
}

std::string_view extend_state(Reader& reader) {
    const std::string_view name = reader.in->peek_name();
    take_state_name(reader, Severity::error);
    return name;
}

std::string_view declare_event(Reader& reader) {
    const int event_count = reader.dialect.limits.events;
    const Constant event =
        read_constant(reader, reader.dialect.descends_from_eduke32() ? event_label : define_label);
    if (event.value < 0 || event.value >= event_count)
        reader.report(number_out_of_range, event.text,
                      fmt::format("there is no event {}: they run from 0 to {}", event.value,
                                  event_count - 1));
    return event.text;
}

Actor* declare_actor(Reader& reader, bool is_user_actor) {
    const Constant type = is_user_actor ? read_constant(reader) : Constant{};
    const bool type_is_known = type.value >= 0 && type.value <= highest_actor_type &&
                               (type.value & enemy_types) != enemy_types;
    if (!type_is_known)
        reader.report(number_out_of_range, Severity::warning, type.text,
                      fmt::format("{} is no useractor type: 0 is not an enemy, 1 is one, and 2 one "
                                  "that stays put",
                                  type.value));
    const Constant tile = read_index(reader, 't');
    Actor actor{std::string(tile.text), reader.in->place(reader.head), is_user_actor,
                type_is_known && (type.value & enemy_types) != 0};
    if (reader.has_argument()) {
        actor.strength = emit_optional(reader);
        const Constant action =
            reader.has_argument() ? read_address(reader, action_label) : Constant{};
        if (action.label != nullptr && action.label->action >= 0)
            actor.first_action = reader.actions[action.label->action];
        reader.emit(action.value);
        emit_move_and_flags(reader);
    } else {
        emit_bare_header(reader);
    }
    if (!tile.valid)
        return nullptr;
    if (const auto earlier = reader.program.actors.find(tile.value);
        earlier != reader.program.actors.end())
        reader.report(defined_twice, tile.text,
                      fmt::format("tile {} already has an actor, at {}, whose code will never run",
                                  tile.value, reader.sources.describe(earlier->second.place)));
    return &(reader.program.actors[tile.value] = std::move(actor));
}

void read_state_call(Reader& reader) {
    const Label* label = take_state_name(reader, Severity::warning);
    if (label == nullptr || !reader.dialect.is_classic())
        return;
    if (label->kinds == state_label || !reader.dialect.checks_label_kinds)
        reader.emit(label->value);
    else
        reader.program.words.back() = nullop_opcode;
}

} // namespace mw::script::con
