#include "game/buildeng/voxel_list.hpp"

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "game/buildeng/con_scripts.hpp"
#include "script/def/def.hpp"
#include "script/rules.hpp"
#include "script/swvoxfil.hpp"
#include "target/buildeng/limits.hpp"
#include "voxel/model_file.hpp"

#include <algorithm>

namespace mw::build {
namespace {

using script::VoxelDefinition;

std::optional<int> take_number(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return parse_number<int>(digits);
}

std::optional<script::TileRange> tiles_named_by(std::string_view stem) {
    for (const std::string_view prefix : {"tiles", "tile", "voxel", "vox", "_", "-"})
        if (equal_ignoring_case(stem.substr(0, prefix.size()), prefix))
            stem.remove_prefix(prefix.size());
    const std::optional<int> first = take_number(stem);
    if (!first)
        return std::nullopt;
    const bool has_dash = stem.starts_with('-');
    stem.remove_prefix(has_dash ? 1 : 0);
    const int last = has_dash ? take_number(stem).value_or(*first) : *first;
    return script::TileRange{*first, std::max(*first, last)};
}

// Why the target cannot load the model; empty if it can, or if the file is missing anyway.
std::string why_unloadable(const VoxelDefinition& voxel) {
    try {
        const auto& file = voxel.model.file;
        const voxel::Format format =
            file ? voxel::ModelFile(file->read()).format() : voxel::Format::kvx;
        if (format == voxel::Format::kvx)
            return "";
        return fmt::format("it is in {}'s format; kvxconv makes a KVX of it",
                           info_of(format).title);
    } catch (const Error& error) {
        return error.cause();
    }
}

std::vector<VoxelDefinition> read_voxel_list(const Blob& file, script::VoxelForm form) {
    if (form == script::VoxelForm::con)
        return compile_con({&file, 1}, {}, {}, con_dialect_named("cduke")).program.voxels;
    script::Sources sources;
    const script::FileId root = sources.add_root(file);
    if (form == script::VoxelForm::swvoxfil)
        return read_swvoxfil(sources, root, target_of(Port::sw));
    return script::def::read_def(sources, root, target_of(Port::eduke32),
                                 script::def::Unsupported::keep)
        .voxels;
}

} // namespace

std::vector<script::VoxelDefinition> voxels_named_by_tile(const Path& folder,
                                                          const Path& game_folder,
                                                          const Target& target,
                                                          Findings& findings) {
    Path prefix = relative(folder, game_folder);
    if (prefix.empty() || *prefix.begin() == "..")
        prefix.clear();
    const Archive models = Archive::open(folder);
    std::vector<script::VoxelDefinition> voxels;
    std::map<int, std::string> bound;
    for (const Entry& entry : models.entries()) {
        if (!has_extension(entry.name, ".kvx"))
            continue;
        const auto leave_out = [&](const Rule& rule, const std::string& reason) {
            findings.push_back({&rule, models.origin(entry), "left out, since " + reason});
        };
        const auto tiles = tiles_named_by(stem_of(entry.name));
        const auto taken = tiles ? bound.lower_bound(tiles->first) : bound.end();
        if (!tiles) {
            leave_out(script::voxel_without_tile, "its name does not start with a tile number");
        } else if (tiles->last >= script::definable_tiles(target)) {
            leave_out(script::number_out_of_range,
                      fmt::format("{} has no tile {}", target.title, tiles->last));
        } else if (taken != bound.end() && taken->first <= tiles->last) {
            leave_out(script::tile_bound_twice,
                      fmt::format("tile {} already has {}", taken->first, taken->second));
        } else if (std::ssize(voxels) == build_limits(target).voxels) {
            leave_out(script::too_many_voxels,
                      fmt::format("{} has only {} slots", target.title, voxels.size()));
        } else {
            for (int tile = tiles->first; tile <= tiles->last; ++tile)
                bound[tile] = entry.name;
            voxels.push_back({{script::tidy_path((prefix / entry.name).generic_string()),
                               {},
                               script::FoundFile({models, &entry})},
                              {*tiles}});
        }
    }
    std::ranges::sort(voxels, {}, [](const auto& voxel) { return voxel.tiles[0].first; });
    return voxels;
}

void check_models(std::span<const VoxelDefinition> voxels, const script::Sources* sources, int jobs,
                  Findings& findings) {
    const std::vector<std::string> causes = parallel_map(voxels, jobs, why_unloadable);
    for (std::size_t i = 0; i < voxels.size(); ++i) {
        const script::Reference& model = voxels[i].model;
        if (causes[i].empty())
            continue;
        const std::string message = fmt::format("{} will not load: {}", model.name, causes[i]);
        findings.push_back(sources != nullptr
                               ? sources->finding(unreadable_file, model.place, message)
                               : Finding{&unreadable_file, model.file->origin(), message});
        findings.back().objects = {object("file", model.name)};
    }
}

bool bindings_are_whole(const Findings& findings) {
    return std::ranges::all_of(findings, [](const Finding& finding) {
        return finding.severity != Severity::error || finding.rule == &script::missing_file;
    });
}

void check_fit(std::span<const VoxelDefinition> voxels, const Target& target, const Path& output,
               Findings& findings) {
    if (const int slots = build_limits(target).voxels; std::ssize(voxels) > slots)
        findings.push_back({.rule = &script::too_many_voxels,
                            .origin = {output.string()},
                            .message = fmt::format("{} has only {} slots for these {} voxels",
                                                   target.title, slots, voxels.size()),
                            .severity = Severity::warning});
    for (const VoxelDefinition& voxel : voxels) {
        if (!voxel.sprites.empty())
            fail("VOXELDEF binds Doom's sprites, not tiles, so it has no Build form");
        for (const script::TileRange& range : voxel.tiles)
            if (range.last >= script::definable_tiles(target))
                findings.push_back({&script::number_out_of_range,
                                    {output.string()},
                                    fmt::format("{} has no tile {}", target.title, range.last),
                                    {object("tile", range.last)},
                                    Severity::warning});
    }
}

Loss loss_of_voxel_list(script::VoxelForm form) {
    return [form](const Path& old) {
        const Blob file = read_file(old);
        Findings lost;
        const std::string bindings = write_voxels(read_voxel_list(file, form), form, {}, lost);
        return split_lines(bindings) == split_lines(file.text())
                   ? ""
                   : "it holds more than bindings of voxels, or was written by hand";
    };
}

} // namespace mw::build
