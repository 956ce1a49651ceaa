// PackWriter's lumps as the files of a PK3.

#include "game/doom/tables/pack_writer.hpp"

#include "base/name.hpp"
#include "doom/pk3.hpp"
#include "doom/scripts.hpp"
#include "game/doom/tables/frame_order.hpp"
#include "image/image_file.hpp"
#include "sound/sound_format.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

struct PlacedFile {
    const Lump* lump;
    std::string path;
    std::optional<Bytes> map; // Its WAD, if that had to be made.
};

// A WAD's global lumps answer when pictures, sounds or music are looked up, but a PK3's do not.
Section section_in_pk3(const Lump& lump, std::string_view sndinfo) {
    if (lump.section != Section::global || lump.file != nullptr || is_table_lump(lump) ||
        lump.name == "PLAYPAL" || lump.name == "COLORMAP")
        return lump.section;
    if (picture_header(lump))
        return Section::graphics;
    using enum SoundFormat;
    const SoundFormat format = sound_format(lump.head());
    const std::string_view name = lump.name.text();
    if (format == midi || format == mus || name.starts_with("D_") || name.starts_with("MUS_") ||
        (!is_text(lump) && is_tracker_module(lump.bytes())))
        return Section::music;
    if (format == unknown || (format == voc && is_text(lump)))
        return Section::global;
    const bool is_sound = format == doom_sound || format == wav || format == voc ||
                          name.starts_with("DS") || sndinfo.find(name) != sndinfo.npos;
    return is_sound ? Section::sounds : Section::music;
}

// The ending that a file of these contents usually has: ".png", or else ".lmp".
std::string extension_for(const Lump& lump) {
    if (const PictureHeader picture = picture_header(lump))
        return picture.is_paletted() ? ".lmp"
                                     : '.' + to_lower(read_image_header(lump.head())->format);
    if (const std::string_view extension = extension_of(sound_format(lump.head()));
        !extension.empty() && !is_text(lump))
        return std::string(extension);
    return lump.section == Section::global && is_text(lump) ? ".txt" : ".lmp";
}

// Nothing if no file can have that lump's name.
std::optional<std::string> path_in_pk3(const Lump& lump, Section section) {
    std::string stem(lump.name.text());
    if (section == Section::sprites || section == Section::voxels || section == Section::hires)
        std::ranges::replace(stem, '\\', '^');
    if (stem.empty() || stem.find_first_of("/\\") != stem.npos)
        return std::nullopt;
    const std::string_view folder = pk3_folder(section);
    return fmt::format("{}{}{}{}", folder, folder.empty() ? "" : "/", stem, extension_for(lump));
}

// Every script of a name is read, in the order of their paths, whatever their extensions.
void number_scripts(std::span<PlacedFile> files) {
    NameMap<std::vector<PlacedFile*>> scripts;
    for (PlacedFile& file : files)
        if (stacking_of(*file.lump) != Stacking::last_wins && !file.path.starts_with("filter/"))
            scripts[file.lump->name].push_back(&file);
    for (const auto& [name, namesakes] : scripts) {
        const auto is_out_of_order = [](const PlacedFile* a, const PlacedFile* b) {
            return to_lower(a->path) >= to_lower(b->path);
        };
        if (std::ranges::adjacent_find(namesakes, is_out_of_order) != namesakes.end())
            for (std::size_t i = 0; i < namesakes.size(); ++i)
                namesakes[i]->path = fmt::format("{}.{:03}", name, i + 1);
    }
}

// The last of a path counts, as the last of a name does.
void drop_repeated_paths(std::vector<PlacedFile>& files) {
    std::unordered_map<Name, const Lump*> last;
    for (const PlacedFile& file : files)
        last[Name(file.path)] = file.lump;
    std::erase_if(files,
                  [&](const PlacedFile& file) { return last[Name(file.path)] != file.lump; });
}

// A PK3 is read in the order of its paths. Frames that this would part go into numbered folders,
// which sort after all else. A file that came with a path also stays there, for what names it so.
void order_frames(std::vector<PlacedFile>& files, Section section, std::span<const Names> runs) {
    std::map<std::string, std::size_t> by_path;
    for (std::size_t i = 0; i < files.size(); ++i)
        if (files[i].lump->section == section)
            by_path[to_lower(files[i].path)] = i;
    NameMap<std::size_t> shown;
    for (const auto& [path, i] : by_path)
        shown[files[i].lump->name] = i;
    Names sorted;
    for (const auto& [path, i] : by_path)
        if (shown[files[i].lump->name] == i)
            sorted.push_back(files[i].lump->name);

    FrameOrder order;
    for (const Names& run : runs)
        order.require(run);
    for (const Names& chain : order.chains_broken_in(sorted)) {
        for (std::size_t frame = 0; frame < chain.size(); ++frame) {
            PlacedFile& file = files[shown.at(chain[frame])];
            PlacedFile moved{file.lump, fmt::format("{}/~{}/{:04}/{}", pk3_folder(section),
                                                    safe_file_name(chain[0].text()), frame + 1,
                                                    leaf_of(file.path))};
            if (file.lump->file != nullptr)
                files.push_back(std::move(moved));
            else
                file = std::move(moved);
        }
    }
}

Bytes map_wad(std::span<const Lump> lumps) {
    std::vector<LumpView> views;
    views.reserve(lumps.size());
    for (const Lump& lump : lumps)
        views.push_back({std::string(lump.name.text()), lump.bytes()});
    return write_pwad(views);
}

NamedFile named_file(PlacedFile file) {
    if (file.lump->file != nullptr && !file.map)
        return {std::move(file.path), file.lump->file->source()};
    const ByteView bytes = file.lump->bytes();
    return {file.path,
            Blob({file.path}, file.map ? std::move(*file.map) : Bytes(bytes.begin(), bytes.end()))};
}

} // namespace

std::vector<NamedFile> PackWriter::pk3_files(std::vector<std::string>& left_out) const {
    std::string sndinfo;
    if (sections_.contains(Section::global))
        for (const Item& item : sections_.at(Section::global))
            if (item.lump.name == "SNDINFO")
                sndinfo += to_upper(item.lump.text());

    std::vector<PlacedFile> files;
    for (const auto& [section, items] : sections_) {
        for (const Item& item : items) {
            const Lump& lump = item.lump;
            if (!item.path.empty())
                files.push_back({&lump, item.path});
            else if (!item.map.empty())
                files.push_back({&lump, fmt::format("maps/{}.wad", lump.name), map_wad(item.map)});
            else if (auto path = path_in_pk3(lump, section_in_pk3(lump, sndinfo)))
                files.push_back({&lump, std::move(*path)});
            else if (lump.size() > 0)
                left_out.emplace_back(lump.name.text());
        }
    }
    number_scripts(files);
    drop_repeated_paths(files);
    std::map<Section, std::vector<Names>> runs;
    for (const auto& [section, frames] : runs_)
        runs[section].push_back(frames);
    for (const auto& [section, frames] : runs)
        order_frames(files, section, frames);

    std::ranges::sort(files, {}, &PlacedFile::path);
    std::vector<NamedFile> named;
    named.reserve(files.size());
    for (PlacedFile& file : files)
        named.push_back(named_file(std::move(file)));
    return named;
}

} // namespace mw::doom
