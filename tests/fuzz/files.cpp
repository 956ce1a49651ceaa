// Targets for files that stand alone.

#include "base/files.hpp"
#include "buildeng/art.hpp"
#include "buildeng/palette_files.hpp"
#include "cli/project_file.hpp"
#include "doom/dmx_sound.hpp"
#include "doom/source_text.hpp"
#include "doom/wadinfo.hpp"
#include "game/buildeng/art_source/manifest.hpp"
#include "game/game_palette.hpp"
#include "image/image_file.hpp"
#include "image/png.hpp"
#include "report/baseline.hpp"
#include "shots/buildeng/cameras.hpp"
#include "targets.hpp"
#include "voxel/checks.hpp"
#include "voxel/convert/pivot_table.hpp"
#include "voxel/kv6.hpp"
#include "voxel/slab6_vox.hpp"
#include "voxel/slabs.hpp"

#include <fstream>

namespace mw::fuzz {
namespace {

// Converting is slow under the sanitizers, and a larger model reaches no other code.
constexpr std::size_t most_cells_to_convert = 1 << 16;

void use_project_file(const Blob& toml) {
    const cli::ProjectFile project(toml);
    const cli::Command tool{.name = "mapcheck"};
    const std::array options{cli::base_option, cli::target_option, cli::strict_option};
    cli::Arguments arguments;
    project.fill_in(tool, options, arguments);
    Report report{.findings = {unreadable(Error({"maps/E1L1.MAP"}, "cut off"))}};
    apply_policy(project.policy(tool), report, true);
    format_text(report, true);
    format_json(report);
    format_github(report);
    format_sarif(report, tool.name, "1");
}

} // namespace

void archive(const Blob& input) {
    // libzip reads from a path.
    static const Path path =
        std::filesystem::temp_directory_path() / fmt::format("modwright-fuzz-{}", process_id());
    std::ofstream(path, std::ios::binary) << input.text();
    attempt([] {
        const Archive opened = Archive::open(path);
        for (const Entry& entry : opened.entries()) {
            name_behind(safe_file_name(entry.name));
            attempt([&] { opened.read(entry); });
            attempt([&] { opened.crc(entry); });
        }
    });
    std::filesystem::remove(path);
}

void picture(const Blob& input) {
    attempt([&] { build::write_art(build::read_art(input)); });
    attempt([&] { build::read_palette_file(input); });
    attempt([&] { build::read_lookup_file(input); });
    attempt([&] { read_any_palette(input); });
    attempt([&] { doom::sound_from_wav(input); });
    read_image_header(input.bytes());
    const PngImage png = read_image(input);
    for (int y = 0; y < png.height; ++y)
        png.colour_at(std::size_t(y) * png.width + y % png.width);
}

void voxel_model(const Blob& input) {
    const voxel::ModelFile file(input);
    check_model(file, pick_target(Family::build, input), nullptr);
    const voxel::Model model = file.model();
    if (model.colours.size() > most_cells_to_convert)
        return;
    attempt([&] { write_kvx(kvx_of(model)); });
    attempt([&] { write_kv6(model); });
    attempt([&] { write_magica(model); });
    attempt([&] { write_slab6_vox(model); });
}

void settings(const Blob& input) {
    attempt([&] {
        for (const shots::Camera& camera : read_cameras(input, shots::build_camera_columns))
            build_camera_of(camera);
    });
    attempt([&] { write_manifest(build::read_manifest(input)); });
    attempt([&] { write_texture_text(doom::read_texture_text(input)); });
    attempt([&] { doom::read_wadinfo(input); });
    attempt([&] { doom::speaker_sound_from_text(input); });
    attempt([&] { write_table_text(doom::read_table_text(input)); });
    attempt([&] { voxel::PivotTable(input).unused_rows({}, false); });
    attempt([&] { use_project_file(input); });
    attempt([&] { return read_baseline(input); });
}

} // namespace mw::fuzz
