#pragma once

#include "archive/load_order.hpp"
#include "base/name.hpp"

#include <map>

namespace mw::build {
class Mod;
}

namespace mw::build::blood {

// The files that Blood asks for by type and number. For those that it asks for by name, there is
// the mod's load order.
class Resources {
public:
    explicit Resources(const Mod& mod);

    // `type` is an extension without its dot, such as "SEQ".
    std::optional<ArchivedFile> find(std::string_view type, int id) const;
    // Whether a whole set of that type is at hand, so that one that is not found is missing.
    bool knows_all(std::string_view type) const;

private:
    void add_numbered_by_name(const Archive& archive);

    std::map<std::pair<Name, int>, ArchivedFile> by_id_;
    bool has_system_set_ = false;
    bool has_sound_set_ = false;
};

} // namespace mw::build::blood
