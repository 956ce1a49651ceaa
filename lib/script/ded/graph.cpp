#include "script/ded/graph.hpp"

#include "base/text.hpp"

namespace mw::script::ded {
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
        fmt::format("{}\\n{}, {}", dot_escaped(state.id.text), dot_escaped(state.picture()),
                    state.lasts_forever() ? "for ever" : counted(state.tics, "tic"));
    if (!state.action.text.empty())
        label += "\\n" + (state.is_scripted() ? "(script)" : dot_escaped(state.action.text));
    return label;
}

struct Jump {
    int to;
    std::string_view when;
};

std::vector<Jump> jumps_of(const Definitions& definitions, const Weapon& weapon, int state) {
    std::vector<Jump> jumps;
    const Effect effect = effect_of(definitions.states[state]);
    if (effect == Effect::ready || effect == Effect::refire)
        jumps.push_back({weapon.entry(Entry::attack), "trigger"});
    if (effect == Effect::ready)
        jumps.push_back({weapon.entry(Entry::down), "switch"});
    if ((effect == Effect::refire || effect == Effect::check_reload) && weapon.per_shot > 0)
        jumps.push_back({weapon.entry(Entry::down), "no ammo"});
    if (effect == Effect::raise)
        jumps.push_back({weapon.entry(Entry::ready), "raised"});
    for (const int flash : flashes_of(definitions, weapon, state))
        jumps.push_back({flash, "flash"});
    std::erase_if(jumps, [&](Jump jump) {
        return jump.to <= null_state || jump.to >= std::ssize(definitions.states);
    });
    return jumps;
}

} // namespace

std::string state_graph(const Definitions& definitions, const Weapon& weapon) {
    std::string dot =
        fmt::format("digraph {} {{\n  node [shape=box, style=rounded];\n", weapon.name);
    for (std::size_t i = 0; i < weapon.entries.size(); ++i)
        if (weapon.entries[i] != null_state)
            dot += fmt::format("  {0} [shape=plaintext];\n  {0} -> s{1} [style=dotted];\n",
                               entry_keys[i], weapon.entries[i]);
    for (const int number : states_of(definitions, weapon)) {
        const State& state = definitions.states[number];
        dot += fmt::format("  s{} [label=\"{}\"];\n", number, node_label(state));
        if (const std::optional<int> next = definitions.next_of(number); !next)
            dot += fmt::format("  u{0} [label=\"{1}\\nundefined\", color=red];\n  s{0} -> u{0};\n",
                               number, dot_escaped(state.next.text));
        else if (*next != null_state && !state.lasts_forever())
            dot += fmt::format("  s{} -> s{};\n", number, *next);
        for (const Jump jump : jumps_of(definitions, weapon, number))
            dot += fmt::format("  s{} -> s{} [style=dashed, label=\"{}\"];\n", number, jump.to,
                               jump.when);
    }
    return dot + "}\n";
}

} // namespace mw::script::ded
