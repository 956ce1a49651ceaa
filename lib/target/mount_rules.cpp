#include "target/mount_rules.hpp"

namespace mw {

const MountRules& mount_rules(const Target& target) {
    // ZIP, SSI, RFF, ranks by kind, base game last, GRP slots.
    static constexpr MountRules dos{false, false, false, true, false, 4};
    static constexpr MountRules jfbuild{true, false, false, true, false, 4};
    static constexpr MountRules shadow_warrior{true, false, false, true, true, 4};
    static constexpr MountRules eduke32{true, true, false, true, false, 8};
    static constexpr MountRules blood{true, true, true, true, false, 8};
    static constexpr MountRules plain{true, true, true, false, false, 0};

    switch (target.port) {
    case Port::dos:
    case Port::cduke:
        return dos;
    case Port::jfduke:
    case Port::kenbuild:
        return jfbuild;
    case Port::sw:
        return shadow_warrior;
    case Port::eduke32:
        return eduke32;
    case Port::blood:
        return blood;
    default:
        return plain;
    }
}

} // namespace mw
