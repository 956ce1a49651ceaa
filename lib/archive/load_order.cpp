#include "archive/load_order.hpp"

namespace mw {

LoadOrder LoadOrder::with(Archive archive) const {
    LoadOrder taller = *this;
    taller.mount(std::move(archive));
    return taller;
}

std::optional<ArchivedFile> LoadOrder::find(std::string_view name) const {
    for (auto archive = archives_.rbegin(); archive != archives_.rend(); ++archive)
        if (const Entry* entry = archive->find(name))
            return ArchivedFile{*archive, entry};
    return std::nullopt;
}

std::optional<Blob> LoadOrder::read(std::string_view name) const {
    if (const auto file = find(name))
        return file->read();
    return std::nullopt;
}

} // namespace mw
