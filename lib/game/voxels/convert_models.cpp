#include "game/voxels/convert_models.hpp"

#include "base/input_log.hpp"
#include "base/name.hpp"
#include "base/output_folder.hpp"
#include "voxel/convert/overwrite.hpp"
#include "voxel/convert/rules.hpp"

#include <range/v3/range/conversion.hpp>
#include <range/v3/view/transform.hpp>

#include <atomic>
#include <unordered_map>

namespace mw::voxel {
namespace {

bool is_on_disk(const ArchivedFile& input) {
    return input.origin().entry.empty();
}

// Where each model's output goes. Of two that want one path, the first gets it.
class OutputPaths {
public:
    OutputPaths(const ModelSet& set, const ModelDestination& destination, Format format) {
        paths_.reserve(set.models.size());
        for (const ArchivedFile& input : set.models) {
            Path path = destination.path;
            if (destination.is_folder) {
                // Names in an archive are not to be trusted with the file system.
                path /= is_on_disk(input) ? input.name() : safe_relative_path(input.name());
                path.replace_extension(info_of(format).extension);
            }
            owners_.emplace(Name(path.string()), paths_.size());
            paths_.push_back(std::move(path));
        }
    }

    Path path_of(std::size_t model, int part) const {
        const Path& whole = paths_[model];
        if (part == 0)
            return whole;
        return whole.parent_path() /
               fmt::format("{}-{}{}", whole.stem().string(), part, whole.extension().string());
    }

    // Another model that has a better claim to that path.
    std::optional<std::size_t> rival_of(std::size_t model, int part) const {
        for (const Path& wanted : {paths_[model], path_of(model, part)})
            if (const auto owner = owners_.find(Name(wanted.string()));
                owner != owners_.end() && owner->second != model)
                return owner->second;
        return std::nullopt;
    }

private:
    std::vector<Path> paths_;
    std::unordered_map<Name, std::size_t> owners_; // Ignores case, as Windows and the engines do.
};

class BatchConversion {
public:
    BatchConversion(const ModelSet& set, const ModelDestination& destination,
                    const ConvertOptions& options)
        : set_(set), options_(options), force_(destination.force),
          paths_(set, destination, options.output.format) {}

    Findings convert(std::size_t model) {
        const ModelFile file(set_.models[model].read(), options_.game ? &*options_.game : nullptr);
        Findings findings;
        for (const int part : parts_of(file, options_))
            append(findings, convert_part(file, model, part));
        return findings;
    }

    std::size_t written() const { return written_; }

private:
    Findings convert_part(const ModelFile& file, std::size_t model, int part) {
        const Path path = paths_.path_of(model, part);
        const auto clash = [&](std::string_view why) {
            return Findings{{&output_clash,
                             file.blob().origin(),
                             fmt::format("{}: {}", path.string(), why),
                             {object("output", path.filename().string())}}};
        };
        if (const std::optional<std::size_t> rival = paths_.rival_of(model, part))
            return clash(fmt::format("not written, since it is also the output of {}",
                                     set_.models[*rival].origin().describe()));

        EncodedModel encoded = convert_model(file, set_.models[model].name(), options_, part);
        if (!encoded.file)
            return std::move(encoded.findings);
        const ByteView bytes = encoded.file->bytes();
        try {
            check_output(path, force_, loss_of_model(options_.output.format, bytes, &file.blob()));
        } catch (const Error& refusal) {
            if (!set_.is_batch() && part == 0)
                throw;
            return clash(refusal.cause());
        }
        write_file(path, bytes);
        ++written_;
        return std::move(encoded.findings);
    }

    const ModelSet& set_;
    const ConvertOptions& options_;
    bool force_;
    OutputPaths paths_;
    std::atomic<std::size_t> written_ = 0;
};

} // namespace

ConvertedModels convert_models(const ModelSet& set, const ModelDestination& destination,
                               const ConvertOptions& options, const Workers& workers) {
    for (const ArchivedFile& input : set.models) // Some are read only after others are written.
        if (is_on_disk(input))
            InputLog::add(Path(input.origin().file));

    BatchConversion batch(set, destination, options);
    Findings findings = for_each_model(
        set, workers, [&](std::size_t model) { return batch.convert(model); }, !set.is_batch());
    const auto names = set.models | ranges::views::transform([](const ArchivedFile& file) {
                           return std::string_view(file.name());
                       }) |
                       ranges::to<std::vector<std::string_view>>;
    append(findings, options.edits.pivots.unused_rows(names, !set.is_batch()));
    return {batch.written(), std::move(findings)};
}

} // namespace mw::voxel
