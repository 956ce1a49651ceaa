#include "voxel/convert/encode.hpp"

#include "voxel/checks.hpp"
#include "voxel/convert/rules.hpp"
#include "voxel/slabs.hpp"

namespace mw::voxel {
namespace {

Findings losses_in(Format format, const Model& model, const Origin& source) {
    Findings findings;
    if (format == Format::slab6 && model.pivot != model.centre())
        findings.push_back({&pivot_lost, source,
                            fmt::format("SLAB6's VOX cannot hold the pivot {}; --to magica does",
                                        describe_pivot(model.pivot))});
    const bool is_vox = format == Format::slab6 || format == Format::magica;
    if (is_vox && text_of(model.colours).find(char(air_index)) != std::string_view::npos) {
        const IndexSet used = used_colours(model);
        if (format == Format::slab6 ? used[air_index] : used.all())
            findings.push_back(
                {&colour_merged, source, "voxels of index 255 took the nearest other colour"});
    }
    return findings;
}

// Published packs for other engines hold such files, and nobody said that this one is for Build.
Findings softened_for_default_target(Findings findings, const OutputFormat& output) {
    if (!output.target_was_named)
        for (Finding& finding : findings)
            finding.severity = Severity::warning;
    return findings;
}

EncodedModel unless_refused(Blob file, Findings findings) {
    if (has_errors(findings))
        return {std::nullopt, std::move(findings)};
    return {std::move(file), std::move(findings)};
}

EncodedModel encode_kvx(const Model& model, const Origin& source, const OutputFormat& output) {
    if (Findings too_large = check_size(source, model.size(), *output.target); !too_large.empty())
        return {std::nullopt, std::move(too_large)};
    const Kvx kvx = kvx_of(model);
    return unless_refused(
        {source, write_kvx(kvx)},
        softened_for_default_target(check_slices(source, kvx, *output.target), output));
}

} // namespace

EncodedModel encode(const Model& model, const Origin& source, const OutputFormat& output) {
    try {
        if (output.format == Format::kvx)
            return encode_kvx(model, source, output);
        return {Blob(source, write_model(model, output.format)),
                losses_in(output.format, model, source)};
    } catch (const Error& error) { // A writer throws only for what its format cannot hold.
        return {std::nullopt, {{&model_too_large, source, error.cause()}}};
    }
}

EncodedModel copy_of(const ModelFile& file, const OutputFormat& output) {
    const Origin& source = file.blob().origin();
    Findings findings;
    if (const Kvx* kvx = file.kvx()) {
        findings = check_size(source, kvx->levels.front().size, *output.target);
        append(findings, check_slices(source, *kvx, *output.target));
    }
    return unless_refused(file.blob(), softened_for_default_target(std::move(findings), output));
}

Findings check_own_colours(const Origin& source, const OutputFormat& output, bool were_reduced,
                           bool may_be_the_games) {
    Findings findings;
    if (were_reduced)
        findings.push_back({&colours_reduced, source, "its colours were reduced to 255"});
    if (!may_be_the_games && output.format == Format::kvx && output.target->family == Family::build)
        findings.push_back({&colours_not_matched, source,
                            "it keeps its own palette, which Build's software renderer ignores; "
                            "pass --base or --palette to match it to the game's"});
    return findings;
}

} // namespace mw::voxel
