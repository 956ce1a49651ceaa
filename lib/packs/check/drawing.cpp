#include "packs/check/faults.hpp"

#include <algorithm>
#include <bit>

namespace mw::doom {
namespace {

const Rule texture_too_large{
    "texture-too-large", Severity::error, "A texture's overlapping patches take more than 64 KB.",
    "Vanilla quits at start-up. Make it one patch, or put the patches side by side."};
const Rule patch_too_large{"patch-too-large", Severity::warning,
                           "A patch has columns past the first 64 KB of its lump.",
                           "Vanilla draws other bytes for them. Split the patch."};
const Rule column_without_patch{"column-without-patch", Severity::warning,
                                "No patch covers some columns of a texture.",
                                "They show garbage or black. Add a patch, or narrow the texture."};
const Rule medusa_risk{
    "medusa-risk", Severity::note, "A texture has columns with several patches.",
    "In the middle of a two-sided line, vanilla turns it to noise. On solid walls it is fine."};
const Rule tutti_frutti_risk{
    "tutti-frutti-risk", Severity::note, "A texture is under 128 rows high, or has holes.",
    "Vanilla shows stray bytes where a solid wall is taller than it, and in its holes."};
const Rule texture_cut_short{
    "texture-cut-short", Severity::note, "A texture repeats before its edge.",
    "Old renderers repeat at a power of two across, and vanilla at 128 rows down."};

bool reaches_past(const Lump* patch, std::size_t limit) {
    if (patch == nullptr || patch->size() <= limit ||
        picture_header(*patch).format != PictureFormat::patch)
        return false;
    const PackedPicture picture(patch->bytes());
    for (int x = 0; x < picture.width(); ++x)
        if (picture.column_position(x) >= limit)
            return true;
    return false;
}

struct DrawingFaults {
    FaultyTextures too_large, long_patch, uncovered, medusa, tutti_frutti, too_wide, too_tall;

    void examine(const Texture& texture, const Painter& painter) {
        const DoomDrawing& port = painter.rules.drawing;
        const TextureDef& def = texture.def;
        const std::vector<int> cover = patches_per_column(texture);
        const std::size_t shared = std::ranges::count_if(cover, [](int n) { return n > 1; });
        if (shared * std::max(def.height, 0) > port.addressable_bytes)
            too_large.add(texture);
        if (texture.is_dummy || texture.lacks_patches())
            return;
        for (const Lump* patch : texture.pictures)
            if (reaches_past(patch, port.addressable_bytes))
                long_patch.add(texture, patch->name);
        if (port.misplaces_patches && std::ranges::count(cover, 0) > 0)
            uncovered.add(texture);
        if (port.has_medusa && shared > 0)
            medusa.add(texture);
        if (port.has_tutti_frutti &&
            (def.height < port.repeats_at_row || painter.compose(texture).has_holes()))
            tutti_frutti.add(texture);
        if (port.repeats_at_power_of_two && !std::has_single_bit(unsigned(def.width)))
            too_wide.add(texture);
        if (port.repeats_at_row > 0 && def.height > port.repeats_at_row)
            too_tall.add(texture);
    }
};

constexpr const Rule* all_drawing_rules[] = {&texture_too_large,    &patch_too_large,
                                             &column_without_patch, &medusa_risk,
                                             &tutti_frutti_risk,    &texture_cut_short};

} // namespace

const RuleGroup drawing_rules{"Doom: textures that old renderers cannot draw", all_drawing_rules};

Findings check_drawing(std::span<const Texture* const> textures, const Target& target) {
    const Painter painter{doom_rules(target)};
    DrawingFaults faults;
    for (const Texture* texture : textures)
        faults.examine(*texture, painter);

    Findings findings;
    const auto report = [&](const FaultyTextures& textures_at_fault, const Rule& rule,
                            std::string_view wording) {
        textures_at_fault.report(rule, rule.severity, wording, findings);
    };
    report(faults.too_large, texture_too_large,
           "the columns with several patches come to more than 64 KB in {0}, so vanilla quits at "
           "start-up; make it one patch");
    report(faults.long_patch, patch_too_large,
           "vanilla draws {0} wrongly, since columns lie past the first 64 KB of {1}; split it");
    report(faults.uncovered, column_without_patch,
           "some columns of {0} have no patch, and show garbage or black");
    report(faults.medusa, medusa_risk,
           "patches share columns in {0}, which gives Medusa in the middle of a two-sided line");
    report(faults.tutti_frutti, tutti_frutti_risk,
           "{0} can show tutti-frutti on solid walls, having holes or fewer than 128 rows");
    report(faults.too_wide, texture_cut_short,
           "the width of {0} is not a power of two, so it repeats at the largest that fits");
    report(faults.too_tall, texture_cut_short,
           "solid walls repeat every 128 rows, and show only the top of {0}");
    return findings;
}

} // namespace mw::doom
