// libFuzzer's entry points. One program holds every target, and FUZZ_TARGET selects one.

#include "targets.hpp"

#include <algorithm>
#include <cstdlib>

namespace mw::fuzz {
namespace {

struct FuzzTarget {
    std::string_view name;
    void (*run)(const Blob&);
};

constexpr FuzzTarget fuzz_targets[] = {
    {"archive", archive},
    {"picture", picture},
    {"voxel", voxel_model},
    {"settings", settings},
    {"con", con_script},
    {"def", def_script},
    {"ded", ded_script},
    {"dehacked", dehacked_patch},
    {"build-lint", build_lint},
    {"build-draw", build_draw},
    {"build-add-on", build_add_on},
    {"doom-textures", doom_textures},
    {"doom-pack", doom_pack},
    {"doom-map", doom_map},
    {"wolf", wolf_files},
};

const FuzzTarget& selected_target() {
    const char* name = std::getenv("FUZZ_TARGET");
    for (const FuzzTarget& target : fuzz_targets)
        if (name != nullptr && target.name == name)
            return target;
    fail("FUZZ_TARGET must name a fuzz target");
}

} // namespace
} // namespace mw::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const auto& target = mw::fuzz::selected_target();
    mw::fuzz::attempt([&] { target.run({{"input"}, {data, size}, nullptr}); });
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
    const mw::Bytes mutant = mw::fuzz::mutate({data, size}, max_size, seed);
    std::ranges::copy(mutant, data);
    return mutant.size();
}
// NOLINTEND(readability-identifier-naming)
