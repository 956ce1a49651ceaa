#include "inputs.hpp"

#include "base/parallel.hpp"
#include "cli/progress.hpp"
#include "voxel/model_file.hpp"

namespace mw::kvxconv {
namespace {

// Two of the formats have no magic, so their names decide.
std::optional<Archive> open_input(const Path& path, std::vector<Error>& damage) {
    const bool is_model = voxel::format_named_by(path.string()) && !is_directory(path);
    try {
        return is_model ? Archive::of_file(path) : Archive::open_any(path);
    } catch (const Error& error) {
        damage.push_back(error);
        return std::nullopt;
    }
}

void add_models_in(const Archive& pack, std::vector<ArchivedFile>& models) {
    const std::size_t before = models.size();
    for (const Entry& entry : pack.entries()) {
        const bool is_hidden =
            pack.kind() != ArchiveKind::folder && pack.find(entry.name) != &entry;
        if (voxel::format_named_by(entry.name) && !is_hidden)
            models.push_back({pack, &entry});
    }
    if (models.size() == before)
        fail(Origin{pack.path().string()}, "there is no .kvx, .kv6 or .vox file in it");
}

} // namespace

Inputs find_inputs(const cli::Arguments& arguments) {
    Inputs inputs;
    for (const Path& path : arguments.paths(models_argument)) {
        const auto input = open_input(path, inputs.damage);
        if (!input)
            continue;
        if (input->kind() == ArchiveKind::loose_file)
            inputs.models.push_back({*input, input->entries().data()});
        else
            add_models_in(inputs.packs.emplace_back(*input), inputs.models);
    }
    return inputs;
}

Findings for_each_input(const Inputs& inputs, int threads,
                        const std::function<Findings(std::size_t)>& work, bool damage_is_fatal) {
    if (damage_is_fatal && !inputs.damage.empty())
        throw Error(inputs.damage.front());
    cli::Progress progress(inputs.models.size(), "models");
    std::vector<Findings> found(inputs.models.size());
    parallel_for(found.size(), threads, [&](std::size_t number) {
        try {
            found[number] = work(number);
        } catch (const Error& error) {
            if (damage_is_fatal || error.origin().file != inputs.models[number].origin().file)
                throw;
            found[number] = {unreadable(error)};
        }
        progress.advance();
    });

    Findings findings;
    for (const Error& error : inputs.damage)
        findings.push_back(unreadable(error));
    for (Findings& more : found)
        append(findings, std::move(more));
    return findings;
}

} // namespace mw::kvxconv
