#include "script/dehacked/patched.hpp"

namespace mw::script::dehacked {

Patched::Patched(const Target& for_target, const DoomRules& with_rules)
    : target(for_target), rules(with_rules), info(stock()),
      frame_capacity(std::ssize(info.frames)) {}

std::string Patched::music_name(std::string_view stock_name) const {
    const std::string name = to_upper(stock_name);
    const auto renamed = music.find(name);
    return renamed == music.end() ? name : renamed->second;
}

} // namespace mw::script::dehacked
