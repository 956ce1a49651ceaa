#include "game/art_rules.hpp"

#include "game/art_png.hpp"
#include "game/buildeng/art_source/assembly.hpp"
#include "game/wolf/wall_pngs.hpp"

namespace mw {
namespace {

constexpr const Rule* art_source_rule_list[] = {&build::png_not_a_tile,   &build::tile_misplaced,
                                                &build::tile_without_png, &build::holds_base_art,
                                                &build::palette_needed,   &palette_unknown,
                                                &colours_approximated,    &wolf::wall_png_unusable};

} // namespace

constinit const RuleGroup art_source_rules{"Art from PNGs", art_source_rule_list};

} // namespace mw
