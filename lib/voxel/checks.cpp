#include "voxel/checks.hpp"

#include "base/text.hpp"
#include "target/voxel_limits.hpp"
#include "voxel/slabs.hpp"

namespace mw::voxel {

const Rule model_too_large{
    "model-too-large", Severity::error, "A voxel model is larger than the target can draw.",
    "No engine checks a model's size; past its limit it crashes or draws rubbish. Crop the model, "
    "or make it smaller and scale it up in the game."};

const Rule palette_not_the_games{
    "palette-not-the-games", Severity::warning, "A model's colours are not those of the game.",
    "Build's software renderer takes a voxel's index as one of the game's palette, while OpenGL "
    "uses the palette in the file, so the two show different colours. kvxconv convert with the "
    "game's palette matches the indices to the file's colours or, with --keep-indices, the colours "
    "to the indices."};

namespace {

const Rule slice_too_large{
    "slice-too-large", Severity::error, "One x slice of a KVX has too many bytes of slabs.",
    "Build reads the offsets of a slice's columns as signed 16-bit numbers, and so reads outside "
    "the model. A quarter turn often spreads the slabs over more slices."};

const Rule wrong_face_bits{
    "wrong-face-bits", Severity::warning, "Slabs do not say rightly which of their faces are open.",
    "Software renderers skip a face whose bit is clear, which leaves holes from some angles. A bit "
    "that is set on a covered face only costs time. kvxconv convert --rebuild fixes both."};

const Rule missing_mips{
    "missing-mips", Severity::note, "A KVX has fewer than five mip levels.",
    "DOS Build reads five levels whatever the file holds. Ports use the ones that there are, so "
    "the model shimmers at a distance. kvxconv convert --rebuild adds them."};

const Rule wrong_mip_size{
    "wrong-mip-size", Severity::warning, "A mip level is not half the size of the one before.",
    "Each level is drawn with cells twice as large, so the model changes size as the player walks "
    "away. kvxconv convert --rebuild makes new levels."};

const Rule see_through_index{
    "see-through-index", Severity::note, "Voxels use palette index 255.",
    "Tiles use this index for holes, and most games give it a garish colour. kvxconv convert with "
    "the game's palette replaces it."};

const Rule empty_model{"empty-model", Severity::warning, "A model has no voxels.",
                       "The sprite that it replaces becomes invisible."};

constexpr const Rule* rules_of_models[] = {
    &model_too_large, &slice_too_large,       &wrong_face_bits,   &missing_mips,
    &wrong_mip_size,  &palette_not_the_games, &see_through_index, &empty_model};

constexpr std::string_view rebuild_hint = "convert it with --rebuild";

// The slabs that share one fault.
struct SlabTally {
    std::size_t count = 0;
    std::size_t first_level = 0;
    Int3 first;

    void add(std::size_t level, Int3 top) {
        if (count++ == 0) {
            first_level = level;
            first = top;
        }
    }

    Finding finding(const Origin& origin, std::string_view fault, Severity severity) const {
        const std::string place = fmt::format("{},{},{}", first.x, first.y, first.z);
        return {.rule = &wrong_face_bits,
                .origin = origin,
                .message =
                    fmt::format("{} {} (the first at {} in mip level {}); {}",
                                counted(count, "slab"), fault, place, first_level, rebuild_hint),
                .objects = {object("slab", place), object("mip", first_level)},
                .severity = severity,
                .amount = count};
    }
};

std::uint8_t open_faces_of(const CellSet& solid, Int3 top, int height) {
    std::uint8_t open = solid.open_faces(top) & face::top;
    for (int z = 0; z < height; ++z)
        open |= solid.open_faces(top + Int3{0, 0, z}) & ~face::top;
    return open;
}

Findings check_face_bits(const Origin& origin, const Kvx& kvx) {
    SlabTally missing;
    SlabTally needless;
    for (std::size_t number = 0; number < kvx.levels.size(); ++number) {
        const KvxLevel& level = kvx.levels[number];
        const CellSet solid = model_of(level, kvx.palette).solid;
        level.for_each_slab([&](Int3 top, const Slab& slab) {
            const std::uint8_t open = open_faces_of(solid, top, slab.height());
            if ((open & ~slab.faces) != 0)
                missing.add(number, top);
            else if (open != (slab.faces & face::all))
                needless.add(number, top);
        });
    }
    if (missing.count > 0)
        return {missing.finding(origin, "will show holes, as open faces are marked covered",
                                Severity::warning)};
    if (needless.count > 0)
        return {needless.finding(origin, "will draw faces that nobody can see", Severity::note)};
    return {};
}

Findings check_mips(const Origin& origin, const Kvx& kvx, const Target& target) {
    Findings findings;
    if (kvx.levels.size() < kvx_level_count) {
        const bool fatal = voxel_limits(target).needs_every_mip;
        findings.push_back({&missing_mips, origin,
                            fmt::format("it has {} of the {} mip levels, so {} {}; {}",
                                        kvx.levels.size(), kvx_level_count, target.title,
                                        fatal ? "reads past its end" : "draws it grainy from afar",
                                        rebuild_hint)});
        findings.back().amount = kvx_level_count - kvx.levels.size();
        if (fatal)
            findings.back().severity = Severity::error;
    }
    for (std::size_t number = 1; number < kvx.levels.size(); ++number) {
        const Int3 size = kvx.levels[number].size;
        const Int3 before = kvx.levels[number - 1].size;
        // Tools round differently, and some trim the air from each level.
        if (!Bounds{{-4, -4, -4}, {5, 5, 5}}.contains(size * 2 - before)) {
            findings.push_back(
                {&wrong_mip_size,
                 origin,
                 fmt::format("mip level {} is {} after one of {}, so the model "
                             "changes size with distance; {}",
                             number, describe_size(size), describe_size(before), rebuild_hint),
                 {object("mip", number)}});
            break;
        }
    }
    return findings;
}

Findings check_colours(const ModelFile& file, const Model& model, const Palette* game_palette) {
    const Origin& origin = file.blob().origin();
    const IndexSet visible = visible_colours(model);
    Findings findings;
    if (visible.none())
        findings.push_back({&empty_model, origin, "it has no voxels, so nothing will be drawn"});
    if (visible[air_index])
        findings.push_back({&see_through_index, origin,
                            "it has voxels of index 255, the colour of holes; convert it with "
                            "--base or --palette"});
    if (game_palette == nullptr || !file.has_palette())
        return findings;
    if (const IndexSet wrong = differing_colours(model.palette, *game_palette, visible);
        wrong.any())
        findings.push_back(
            {.rule = &palette_not_the_games,
             .origin = origin,
             .message =
                 fmt::format("the game's palette differs at {} of its {}, so software and OpenGL "
                             "will not draw it alike; convert it with --base or --palette",
                             wrong.count(), counted(visible.count(), "colour")),
             .amount = wrong.count()});
    return findings;
}

} // namespace

const RuleGroup model_rules{"Voxel models", rules_of_models};

Findings check_size(const Origin& origin, Int3 size, const Target& target) {
    const VoxelLimits limits = voxel_limits(target);
    const int excess =
        std::max({size.x - limits.width, size.y - limits.width, size.z - limits.height});
    if (excess <= 0)
        return {};
    return {{.rule = &model_too_large,
             .origin = origin,
             .message = fmt::format(
                 "the model is {}, and the limit of {} is {}; crop it or make it smaller",
                 describe_size(size), target.title,
                 describe_size({limits.width, limits.width, limits.height})),
             .amount = excess}};
}

Findings check_slices(const Origin& origin, const Kvx& kvx, const Target& target) {
    const std::size_t limit = voxel_limits(target).slice_bytes;
    for (const KvxLevel& level : kvx.levels)
        if (const std::size_t bytes = largest_slice(level); bytes > limit)
            return {{.rule = &slice_too_large,
                     .origin = origin,
                     .message = fmt::format(
                         "one x slice has {} bytes of slabs, and the limit of {} is {}; "
                         "try --turn 90, or make the model smaller",
                         bytes, target.title, limit),
                     .amount = bytes}};
    return {};
}

Findings check_model(const ModelFile& file, const Target& target, const Palette* game_palette) {
    const Origin& origin = file.blob().origin();
    const Model model = file.model();
    Findings findings = check_size(origin, model.size(), target);
    if (const Kvx* kvx = file.kvx()) {
        append(findings, check_slices(origin, *kvx, target));
        append(findings, check_mips(origin, *kvx, target));
        append(findings, check_face_bits(origin, *kvx));
    }
    append(findings, check_colours(file, model, game_palette));
    return findings;
}

} // namespace mw::voxel
