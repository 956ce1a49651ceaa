#include "script/ded/definitions.hpp"

namespace mw::script::ded {
namespace {

std::optional<int> number_in(const std::unordered_map<Name, int>& numbers, std::string_view id) {
    const auto found = numbers.find(Name(id));
    return found == numbers.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

bool State::is_scripted() const {
    return !action.text.starts_with("A_") && action.text.find_first_of(" .(=") != std::string::npos;
}

std::string State::picture() const {
    return states::picture_name(sprite.text, frame);
}

void Definitions::add(State state) {
    const auto [known, is_new] = state_numbers_.try_emplace(Name(state.id.text), states.size());
    has_game = has_game || known->second == null_state;
    if (is_new)
        states.emplace_back();
    states[known->second] = std::move(state);
}

void Definitions::add(Thing thing) {
    thing_numbers_.insert_or_assign(Name(thing.id.text), things.size());
    things.push_back(std::move(thing));
}

std::optional<int> Definitions::state_number(std::string_view id) const {
    return number_in(state_numbers_, id);
}

std::optional<int> Definitions::thing_number(std::string_view id) const {
    return number_in(thing_numbers_, id);
}

const Text* Definitions::value(std::string_view path) const {
    const auto found = values.find(Name(path));
    return found == values.end() ? nullptr : &found->second;
}

} // namespace mw::script::ded
