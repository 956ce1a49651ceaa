#include "look.hpp"

#include "picture_png.hpp"
#include "report/html.hpp"

namespace mw::wadtex {

Look Look::of(const TextureSet& set, Surface surface, LumpName name) {
    return surface == Surface::wall ? Look{.texture = set.texture(name)}
                                    : Look{.flat = set.flat(name)};
}

Picture Look::picture(const Painter& painter) const {
    if (texture != nullptr)
        return painter.compose(*texture);
    try {
        return flat != nullptr ? painter.unpack(*flat) : Picture();
    } catch (const Error&) {
        return {};
    }
}

bool Look::matches(const Look& other, const Painter& painter) const {
    if (texture != nullptr && other.texture != nullptr)
        return painter.same_look(*texture, *other.texture);
    return flat != nullptr && other.flat != nullptr && same_bytes(*flat, *other.flat);
}

std::string side_by_side(Surface surface, LumpName name,
                         const std::vector<std::pair<Look, std::string>>& looks,
                         const Painter& painter) {
    std::string figures;
    for (const auto& [look, caption] : looks)
        if (const Picture picture = look.picture(painter); !picture.empty())
            figures +=
                html::figure(png_of(picture, painter.palette),
                             fmt::format("{}, {}x{}", caption, picture.width, picture.height));
    return fmt::format("<h3>{} {}</h3>\n<div class=\"gallery\">\n{}</div>\n", name_of(surface),
                       html::escape(name.text()), figures);
}

} // namespace mw::wadtex
