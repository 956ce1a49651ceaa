#include "destinations.hpp"

#include "base/output_folder.hpp"
#include "rules.hpp"

namespace mw::kvxconv {

const Rule output_clash{
    "output-clash", Severity::error, "A model's output would replace an input or another output",
    "The model was not converted. Rename one of the files, or write to another folder."};

namespace {

bool is_on_disk(const ArchivedFile& input) {
    return input.origin().entry.empty();
}

// Names in an archive are not to be trusted with the file system.
Path below(const Path& folder, const ArchivedFile& input) {
    return folder / (is_on_disk(input) ? input.name() : safe_relative_path(input.name()));
}

} // namespace

Destinations::Destinations(const Inputs& inputs, const Path& output, std::string_view extension)
    : inputs_(inputs) {
    for (const ArchivedFile& input : inputs.models) {
        const Path path =
            extension.empty() ? output : below(output, input).replace_extension(extension);
        first_to_want_.emplace(Name(path.string()), paths_.size());
        if (is_on_disk(input))
            inputs_by_leaf_.emplace(leaf_of(input.name()), &input);
        paths_.push_back(path);
    }
}

Path Destinations::path_of(std::size_t input, std::size_t part) const {
    const Path& whole = paths_[input];
    if (part == 0)
        return whole;
    return whole.parent_path() /
           fmt::format("{}-{}{}", whole.stem().string(), part, whole.extension().string());
}

Findings Destinations::check(std::size_t input, std::size_t part) const {
    const Path path = path_of(input, part);
    const auto clash = [&](std::string_view role, const ArchivedFile& other) {
        return Findings{{&output_clash, inputs_.models[input].origin(),
                         fmt::format("not written, since {} is {} {}", path.string(), role,
                                     other.origin().describe())}};
    };
    const auto [first, last] = inputs_by_leaf_.equal_range(Name(path.filename().string()));
    for (auto namesake = first; namesake != last; ++namesake)
        if (same_file(namesake->second->origin().file, path))
            return clash("the input", *namesake->second);
    for (const Path& wanted : {paths_[input], path})
        if (const auto owner = first_to_want_.find(Name(wanted.string()));
            owner != first_to_want_.end() && owner->second != input)
            return clash("also the output of", inputs_.models[owner->second]);
    return {};
}

} // namespace mw::kvxconv
