#include "name_mint.hpp"

namespace mw::wadtex {

doom::LumpName NameMint::like(doom::LumpName old) {
    // The end of a name numbers an animation's frames, so a long one gives way in the middle.
    const std::string_view text = old.text();
    doom::LumpName name(
        text.size() + 2 <= lump_name_length
            ? fmt::format("{}_2", text)
            : fmt::format("{}_{}", text.substr(0, 5), text.substr(text.size() - 2)));
    while (!taken_.insert(name).second) {
        const std::string_view stem = text.substr(0, 5);
        const std::string serial = fmt::format("_{}", ++last_serial_[stem] + 2);
        name = std::string_view(
            fmt::format("{}{}", stem.substr(0, lump_name_length - serial.size()), serial));
    }
    return name;
}

} // namespace mw::wadtex
