#include "inputs.hpp"

#include "base/parallel.hpp"
#include "cli/progress.hpp"
#include "voxel/model_file.hpp"

namespace mw::kvxconv {
namespace {

void add_models_in(const Archive& archive, std::vector<Input>& models) {
    const std::size_t before = models.size();
    for (const Entry& entry : archive.entries()) {
        if (!voxel::format_named_by(entry.name))
            continue;
        if (archive.kind() == ArchiveKind::folder) {
            const Path path = archive.path() / entry.name;
            models.push_back({entry.name, {path.string()}, path});
        } else if (archive.find(entry.name) == &entry) {
            models.push_back({entry.name, archive.origin(entry), {}, {{archive, &entry}}});
        }
    }
    if (models.size() == before)
        fail(Origin{archive.path().string()}, "there is no .kvx, .kv6 or .vox file in it");
}

} // namespace

// Two of the formats have no magic, so their names decide.
std::optional<Archive> open_if_archive(const Path& path) {
    if (voxel::format_named_by(path.string()) && !is_directory(path))
        return std::nullopt;
    Archive archive = Archive::open_any(path);
    return archive.kind() == ArchiveKind::loose_file ? std::nullopt : std::optional(archive);
}

Inputs find_inputs(const cli::Arguments& arguments) {
    const std::vector<Path> paths = arguments.paths(models_argument);
    Inputs inputs{.is_batch = paths.size() > 1};
    for (const Path& path : paths) {
        if (const std::optional<Archive> archive = open_if_archive(path)) {
            add_models_in(*archive, inputs.models);
            inputs.is_batch = true;
        } else {
            inputs.models.push_back({path.filename().string(), {path.string()}, path});
        }
    }
    return inputs;
}

Findings for_each_input(const Inputs& inputs, int threads,
                        const std::function<Findings(std::size_t)>& work, bool damage_is_fatal) {
    cli::Progress progress(inputs.models.size(), "models");
    std::vector<Findings> found(inputs.models.size());
    parallel_for(found.size(), threads, [&](std::size_t number) {
        try {
            found[number] = work(number);
        } catch (const Error& error) {
            if (damage_is_fatal || error.origin().file != inputs.models[number].origin.file)
                throw;
            found[number] = {unreadable(error)};
        }
        progress.advance();
    });

    Findings findings;
    for (Findings& more : found)
        append(findings, std::move(more));
    return findings;
}

} // namespace mw::kvxconv
