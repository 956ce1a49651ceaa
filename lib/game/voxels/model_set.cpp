#include "game/voxels/model_set.hpp"

#include "base/name.hpp"
#include "base/parallel.hpp"
#include "voxel/checks.hpp"

namespace mw::voxel {
namespace {

// Two of the formats have no magic, so their names decide.
std::optional<Archive> open_model_or_pack(const Path& path, std::vector<Error>& damage) {
    const bool is_model = format_named_by(path.string()) && !is_directory(path);
    try {
        return is_model ? Archive::of_file(path) : Archive::open_any(path);
    } catch (const Error& error) {
        damage.push_back(error);
        return std::nullopt;
    }
}

// A lump has no extension. One of these may share its name with the sprite that it replaces.
std::vector<const Entry*> voxel_lumps(const Archive& wad) {
    std::vector<const Entry*> lumps;
    bool is_inside = false;
    for (const Entry& entry : wad.entries()) {
        if (equal_ignoring_case(entry.name, is_inside ? "VX_END" : "VX_START"))
            is_inside = !is_inside;
        else if (is_inside && entry.size > 0)
            lumps.push_back(&entry);
    }
    return lumps;
}

std::vector<const Entry*> model_files(const Archive& pack) {
    std::vector<const Entry*> files;
    for (const Entry& entry : pack.entries())
        if (format_named_by(entry.name) &&
            (pack.kind() == ArchiveKind::folder || pack.find(entry.name) == &entry))
            files.push_back(&entry);
    return files;
}

void add_models_in(const Archive& pack, std::vector<ArchivedFile>& models) {
    std::vector<const Entry*> entries = model_files(pack);
    const bool is_wad = pack.kind() == ArchiveKind::wad;
    if (is_wad && entries.empty())
        entries = voxel_lumps(pack);
    if (entries.empty())
        fail(Origin{pack.path().string()}, "there is no {} in it",
             is_wad ? "lump between VX_START and VX_END" : ".kvx, .kv6 or .vox file");
    for (const Entry* entry : entries)
        models.push_back({pack, entry});
}

} // namespace

ModelSet find_models(std::span<const Path> paths) {
    ModelSet set;
    for (const Path& path : paths) {
        const std::optional<Archive> input = open_model_or_pack(path, set.damage);
        if (!input)
            continue;
        if (input->kind() == ArchiveKind::loose_file)
            set.models.push_back({*input, input->entries().data()});
        else
            add_models_in(set.packs.emplace_back(*input), set.models);
    }
    return set;
}

Findings for_each_model(const ModelSet& set, const Workers& workers,
                        const std::function<Findings(std::size_t)>& work, bool damage_is_fatal) {
    if (damage_is_fatal && !set.damage.empty())
        throw Error(set.damage.front());
    std::vector<Findings> found(set.models.size());
    const std::function<void()> advance = workers.start_progress(found.size(), "models");
    parallel_for(found.size(), workers.threads, [&](std::size_t number) {
        try {
            found[number] = work(number);
        } catch (const Error& error) {
            if (damage_is_fatal || error.origin().file != set.models[number].origin().file)
                throw;
            found[number] = {unreadable(error)};
        }
        advance();
    });

    Findings findings;
    for (const Error& error : set.damage)
        findings.push_back(unreadable(error));
    for (Findings& more : found)
        append(findings, std::move(more));
    return findings;
}

Findings check_models(const ModelSet& set, const Target& target, const Palette* game_palette,
                      const Workers& workers) {
    const auto check = [&](std::size_t number) {
        return check_model(ModelFile(set.models[number].read()), target, game_palette);
    };
    return for_each_model(set, workers, check, false);
}

} // namespace mw::voxel
