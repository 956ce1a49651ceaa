#include "output.hpp"

#include "base/name.hpp"
#include "game_colours.hpp"
#include "rules.hpp"
#include "voxel/checks.hpp"
#include "voxel/kv6.hpp"
#include "voxel/slab6_vox.hpp"
#include "voxel/slabs.hpp"

namespace mw::kvxconv {

const Rule pivot_lost{"pivot-lost", Severity::warning, "The output format cannot hold the pivot",
                      "SLAB6's VOX has no pivot, and its readers assume the centre. KVX, KV6 and "
                      "MagicaVoxel files keep it."};

const Rule colour_merged{
    "colour-merged", Severity::warning, "The output format cannot hold palette index 255",
    "Both kinds of VOX have 255 colours, so voxels of index 255 took the nearest other one."};

const Rule colours_not_matched{
    "colours-not-matched", Severity::warning, "A KVX was written without the game's palette",
    "Build's software renderer takes a voxel's index as one of the game's palette. Unless the "
    "model was painted with that palette, pass --base or --palette."};

namespace {

using voxel::Format;

Format choose_format(const cli::Arguments& arguments, const Path& file) {
    // In the order of Format, and then another word for magica.
    constexpr std::string_view names[] = {"kvx", "kv6", "magica", "slab6", "vox"};
    const std::optional<Format> named = voxel::format_named_by(file.string());
    std::optional<Format> asked = arguments.choice<Format>(to_option, names);
    if (asked > Format::slab6)
        asked = Format::magica;
    if (!asked && !named && !file.empty())
        fail(Origin{file.string()}, "name the output .kvx, .kv6 or .vox, or pass --to");
    if (asked && named && info_of(*asked).extension != info_of(*named).extension)
        fail(Origin{file.string()}, "--to {} writes {} files", arguments.text(to_option),
             info_of(*asked).extension);
    return asked.value_or(named.value_or(Format::kvx));
}

Findings losses(const voxel::Model& model, Format format, const Origin& source) {
    Findings findings;
    if (format == Format::slab6 && model.pivot != model.centre())
        findings.push_back({&pivot_lost, source,
                            fmt::format("SLAB6's VOX cannot hold the pivot {}; --to magica does",
                                        describe_pivot(model.pivot))});
    const bool is_vox = format == Format::slab6 || format == Format::magica;
    if (is_vox && text_of(model.colours).find(char(voxel::air_index)) != std::string_view::npos) {
        const IndexSet used = used_colours(model);
        if (format == Format::slab6 ? used[voxel::air_index] : used.all())
            findings.push_back(
                {&colour_merged, source, "voxels of index 255 took the nearest other colour"});
    }
    return findings;
}

} // namespace

ModelWriter::ModelWriter(const cli::Arguments& arguments, const Path& file)
    : format_(choose_format(arguments, file)), target_(voxel_target(arguments)),
      target_was_named_(arguments.requested_target() != nullptr) {}

Findings ModelWriter::write(const voxel::Model& model, const Origin& source,
                            const Path& path) const {
    Findings findings = format_ == Format::kvx ? voxel::check_size(source, model.size(), target_)
                                               : losses(model, format_, source);
    if (has_errors(findings))
        return findings;
    Bytes bytes;
    try {
        bytes = encode(model, source, findings);
    } catch (const Error& error) { // A writer throws only for what its format cannot hold.
        return {{&voxel::model_too_large, source, error.cause()}};
    }
    if (!has_errors(findings))
        write_file(path, bytes);
    return findings;
}

Findings ModelWriter::copy(const voxel::ModelFile& file, const Path& path) const {
    const Origin& source = file.blob().origin();
    Findings findings;
    if (const voxel::Kvx* kvx = file.kvx()) {
        findings = voxel::check_size(source, kvx->levels.front().size, target_);
        append(findings, voxel::check_slices(source, *kvx, target_));
        findings = softened_for_default_target(std::move(findings));
    }
    if (!has_errors(findings))
        write_file(path, file.blob().bytes());
    return findings;
}

Findings ModelWriter::warn_of_unmatched_colours(const Origin& source) const {
    if (format_ != Format::kvx || target_.family != Family::build)
        return {};
    return {{&colours_not_matched, source,
             "it keeps its own palette, which Build's software renderer ignores; pass --base or "
             "--palette to match it to the game's"}};
}

Bytes ModelWriter::encode(const voxel::Model& model, const Origin& source,
                          Findings& findings) const {
    switch (format_) {
    case Format::kv6:
        return write_kv6(model);
    case Format::magica:
        return write_magica(model);
    case Format::slab6:
        return write_slab6_vox(model);
    case Format::kvx:
        break;
    }
    const voxel::Kvx kvx = kvx_of(model);
    append(findings, softened_for_default_target(voxel::check_slices(source, kvx, target_)));
    return write_kvx(kvx);
}

// Published packs for other engines hold such files, and nobody said that this one is for Build.
Findings ModelWriter::softened_for_default_target(Findings findings) const {
    if (!target_was_named_)
        for (Finding& finding : findings)
            finding.severity = Severity::warning;
    return findings;
}

} // namespace mw::kvxconv
