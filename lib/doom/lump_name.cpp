#include "doom/lump_name.hpp"

namespace mw::doom {

std::optional<LumpName> LumpName::exactly(std::string_view spelling) {
    if (spelling.empty() || spelling.size() > lump_name_length)
        return std::nullopt;
    return LumpName(spelling);
}

std::string_view LumpName::text() const {
    const std::string_view field(letters_.data(), letters_.size());
    return field.substr(0, field.find('\0'));
}

std::string_view name_of(Surface surface) {
    return surface == Surface::wall ? "texture" : "flat";
}

} // namespace mw::doom
