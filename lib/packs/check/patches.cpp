#include "packs/check/faults.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

const Rule patch_index_out_of_range{
    "patch-index-out-of-range", Severity::error, "A texture uses a patch past the end of PNAMES.",
    "The engine reads out of bounds, and usually crashes at start-up. The list belongs with "
    "another PNAMES: merge the packs, or put the right PNAMES beside it."};
const Rule missing_patch{"missing-patch", Severity::error,
                         "A texture uses a patch that no loaded file has.",
                         "Most ports quit at start-up, even if no map uses the texture."};
const Rule unreadable_patch{"unreadable-patch", Severity::error,
                            "A patch is damaged, or in a format that the target cannot read.",
                            "The engine reads out of bounds. Convert it to a Doom picture."};
const Rule hidden_texture{"hidden-texture", Severity::warning,
                          "A texture is defined again after its first record.",
                          "The first record wins. Change that one instead."};

bool is_readable(const Lump& patch, const DoomRules& rules) {
    const PictureHeader header = picture_header(patch);
    if (header.format == PictureFormat::flat)
        return rules.loading.mixes_walls_and_flats;
    if (header && !header.is_paletted())
        return rules.loading.reads_png && header.width > 0;
    try {
        const ByteView bytes = patch.bytes();
        const PackedPicture picture(bytes);
        // Hopping from post to post would wait for memory at each one.
        constexpr std::size_t cache_line = 64;
        for (std::size_t at = 0; at < bytes.size(); at += cache_line)
            __builtin_prefetch(&bytes[at]);
        std::vector<Post> posts;
        for (int x = 0; x < picture.width(); ++x)
            picture.read_column(x, posts);
        return true;
    } catch (const Error&) {
        return false;
    }
}

constexpr const Rule* all_patch_rules[] = {&patch_index_out_of_range, &missing_patch,
                                           &unreadable_patch, &hidden_texture};

} // namespace

const RuleGroup patch_rules{"Doom: patches", all_patch_rules};

void FaultyTextures::add(const Texture& texture, std::optional<LumpName> detail) {
    // TX_ pictures are a lump each, and belong together.
    auto group = std::ranges::find_if(groups_, [&](const Group& other) {
        return other.source == texture.source || (texture.kind == TextureKind::picture &&
                                                  other.source->section == Section::textures &&
                                                  other.source->holder == texture.source->holder);
    });
    if (group == groups_.end())
        group = groups_.insert(group, {texture.source});
    if (group->textures.empty() || group->textures.back() != texture.name())
        group->textures.push_back(texture.name());
    if (detail && group->seen_patches.insert(*detail).second)
        group->patches.push_back(*detail);
}

void FaultyTextures::report(const Rule& rule, Severity severity, std::string_view wording,
                            Findings& findings) const {
    for (const Group& group : groups_) {
        Finding finding =
            finding_about(rule, group.source->origin(), "texture", group.textures,
                          fmt::format(fmt::runtime(wording), some("texture", group.textures),
                                      some("patch", group.patches, "patches")));
        for (const LumpName patch : group.patches)
            finding.objects.push_back(object("patch", patch));
        finding.severity = severity;
        findings.push_back(std::move(finding));
    }
}

Findings check_patches(std::span<const Texture* const> textures, const Target& target) {
    const DoomRules& rules = doom_rules(target);
    FaultyTextures out_of_range;
    FaultyTextures missing;
    FaultyTextures damaged;
    std::unordered_map<const Lump*, bool> readable;
    for (const Texture* texture : textures) {
        for (std::size_t i = 0; i < texture->pictures.size(); ++i) {
            const std::optional<LumpName> patch = texture->def.patches[i].patch;
            const Lump* picture = texture->pictures[i];
            if (!patch) {
                out_of_range.add(*texture);
            } else if (texture->lacks_patch(i)) {
                if (!texture->script || !texture->script->is_optional)
                    missing.add(*texture, patch);
            } else if (picture != nullptr) {
                const auto [known, is_new] = readable.try_emplace(picture);
                if (is_new)
                    known->second = is_readable(*picture, rules);
                if (!known->second)
                    damaged.add(*texture, patch);
            }
        }
    }
    Findings findings;
    out_of_range.report(patch_index_out_of_range, Severity::error,
                        "a patch index lies past the end of PNAMES in {0}, so the engine reads out "
                        "of bounds; the list belongs with another PNAMES",
                        findings);
    missing.report(
        missing_patch, error_if(rules.quits_on.missing_patch),
        fmt::format("no file has {{1}}, needed by {{0}}, so {} {}; is --base the IWAD "
                    "that the pack was made for?",
                    target.title,
                    rules.quits_on.missing_patch ? "quits at start-up" : "leaves a blank"),
        findings);
    damaged.report(unreadable_patch, Severity::error,
                   fmt::format("{} cannot read {{1}}, needed by {{0}}: damaged, or a PNG or "
                               "other lump where a Doom picture must be",
                               target.title),
                   findings);
    return findings;
}

Findings check_hidden(const Pack& pack) {
    if (pack.hidden.empty())
        return {};
    return {finding_about(hidden_texture, pack.wad.origin(), "texture", pack.hidden,
                          fmt::format("a second definition of {} never shows, since the first "
                                      "record of a name wins and TEXTURE1 comes before TEXTURE2",
                                      some("texture", pack.hidden)))};
}

} // namespace mw::doom
