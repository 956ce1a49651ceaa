#include "script/states/graph.hpp"

#include "base/text.hpp"

namespace mw::script::states {
namespace {

std::string dot_escaped(std::string_view text) {
    std::string escaped;
    for (const char c : printable(text))
        escaped.append(c == '"' || c == '\\' ? "\\" : "")
            .append(c == '&' ? "&amp;" : std::string{c});
    return escaped;
}

std::string node_label(const State& state) {
    std::string label =
        fmt::format("{}\\n{}, {}", dot_escaped(state.name), dot_escaped(state.picture()),
                    state.lasts_forever() ? "for ever" : counted(state.tics, "tic"));
    if (!state.action.empty())
        label += "\\n" + (state.is_scripted ? "(script)" : dot_escaped(state.action));
    return label;
}

struct Jump {
    int to;
    std::string_view when;
};

std::vector<Jump> jumps_of(const StateTable& table, const Weapon& weapon, int state) {
    std::vector<Jump> jumps;
    const Effect effect = table[state].effect;
    if (effect == Effect::ready || effect == Effect::refire)
        jumps.push_back({weapon.entry(Entry::attack), "trigger"});
    if (effect == Effect::ready)
        jumps.push_back({weapon.entry(Entry::down), "switch"});
    if ((effect == Effect::refire || effect == Effect::check_reload) && weapon.per_shot > 0)
        jumps.push_back({weapon.entry(Entry::down), "no ammo"});
    if (effect == Effect::raise)
        jumps.push_back({weapon.entry(Entry::ready), "raised"});
    if (table[state].may_jump())
        jumps.push_back({table[state].jump, effect == Effect::jump        ? "chance"
                                            : effect == Effect::refire_to ? "trigger"
                                                                          : "no ammo"});
    for (const int flash : flashes_of(table, weapon, state))
        jumps.push_back({flash, "flash"});
    std::erase_if(jumps, [&](Jump jump) { return jump.to <= null_state || !table.has(jump.to); });
    return jumps;
}

} // namespace

std::string state_graph(const StateTable& table, const Weapon& weapon) {
    std::string dot =
        fmt::format("digraph {} {{\n  node [shape=box, style=rounded];\n", weapon.name);
    for (std::size_t i = 0; i < weapon.entries.size(); ++i)
        if (weapon.entries[i] != null_state)
            dot += fmt::format("  {0} [shape=plaintext];\n  {0} -> s{1} [style=dotted];\n",
                               table.entry_keys[i], weapon.entries[i]);
    for (const int number : states_of(table, weapon)) {
        const State& state = table[number];
        dot += fmt::format("  s{} [label=\"{}\"];\n", number, node_label(state));
        if (const std::optional<int> next = table[number].next; !next)
            dot += fmt::format("  u{0} [label=\"{1}\\nundefined\", color=red];\n  s{0} -> u{0};\n",
                               number, dot_escaped(state.next_name));
        else if (*next != null_state && table.has(*next) && !state.lasts_forever())
            dot += fmt::format("  s{} -> s{};\n", number, *next);
        for (const Jump jump : jumps_of(table, weapon, number))
            dot += fmt::format("  s{} -> s{} [style=dashed, label=\"{}\"];\n", number, jump.to,
                               jump.when);
    }
    return dot + "}\n";
}

} // namespace mw::script::states
