#include "base/text.hpp"
#include "commands.hpp"
#include "options.hpp"
#include "voxel/model_file.hpp"

namespace mw::kvxconv {
namespace {

struct Description {
    std::string line;
    Value::Object data;
};

Description describe(const voxel::ModelFile& file) {
    const voxel::Model model = file.model();
    const std::string name = file.blob().origin().describe();
    const voxel::FormatInfo& format = info_of(file.format());
    const voxel::Int3 size = model.size();
    const voxel::Int3 pivot = model.pivot;
    constexpr double steps = voxel::pivot_steps;
    const std::size_t voxels = model.solid.count();
    const std::size_t surface = model.solid.surface().count();
    const std::size_t colours = visible_colours(model).count();

    Description description{
        fmt::format("{}: {}, {}, pivot {}, {} ({} on the surface), {}", name, format.title,
                    describe_size(size), describe_pivot(pivot), counted(voxels, "voxel"), surface,
                    file.exact_colours() ? counted(colours, "colour") : "true colour"),
        {{"file", name},
         {"format", format.name},
         {"size", Value::List{size.x, size.y, size.z}},
         {"pivot", Value::List{pivot.x / steps, pivot.y / steps, pivot.z / steps}},
         {"voxels", voxels},
         {"surface_voxels", surface},
         {"colours", file.exact_colours() ? Value(colours) : Value()}}};
    const auto add_count = [&](const char* key, std::size_t count, std::string_view noun) {
        description.line += ", " + counted(count, noun);
        description.data.push_back({key, count});
    };
    if (const voxel::Kvx* kvx = file.kvx())
        add_count("mip_levels", kvx->levels.size(), "mip level");
    if (const voxel::MagicaScene* scene = file.scene())
        add_count("models", scene->shapes.size(), "model");
    return description;
}

Report run_info(const cli::Arguments& arguments) {
    const voxel::ModelSet set = voxel::find_models(arguments.paths(models_argument));
    std::vector<Description> descriptions(set.models.size());
    Report report;
    report.findings = for_each_model(
        set, workers_for(arguments),
        [&](std::size_t number) {
            descriptions[number] = describe(voxel::ModelFile(set.models[number].read()));
            return Findings();
        },
        !set.is_batch());

    Value::List models;
    for (Description& description : descriptions) {
        if (description.line.empty())
            continue;
        report.lines.push_back(std::move(description.line));
        models.emplace_back(std::move(description.data));
    }
    report.summary = set.is_batch() ? counted(models.size(), "model") : "";
    report.data = {{"models", std::move(models)}};
    return report;
}

} // namespace

cli::Command info_command() {
    return {"info",
            "Show each model's format, size, pivot, voxels and mip levels",
            "kvxconv info barrel.kvx",
            {models_argument},
            run_info};
}

} // namespace mw::kvxconv
