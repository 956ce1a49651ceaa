// The src/ of a DoomMake project, in the layout that its own scripts expect.

#include "game/doom/source/source_files.hpp"

#include "base/text_file.hpp"
#include "doom/map_lumps.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

struct LumpFolder {
    std::string_view path;
    Section section;
    std::optional<TextureKind> texture_in;
};

// Of two files for one lump, the later counts. Older projects commit what convert/ gave.
constexpr LumpFolder lump_folders[] = {
    {"assets/_global/", Section::global},
    {"assets/palettes/", Section::global},
    {"assets/colormaps/", Section::colormaps},
    {"assets/sounds/", Section::global},
    {"assets/music/", Section::global},
    {"assets/graphics/", Section::global},
    {"convert/graphics/", Section::global},
    {"assets/sprites/", Section::sprites},
    {"convert/sprites/", Section::sprites},
    {"textures/flats/", Section::flats},
    {"convert/flats/", Section::flats},
    {"textures/patches/", Section::patches},
    {"convert/patches/", Section::patches},
    {"textures/texture1/", Section::patches, TextureKind::texture1},
    {"convert/texture1/", Section::patches, TextureKind::texture1},
    {"textures/texture2/", Section::patches, TextureKind::texture2},
    {"convert/texture2/", Section::patches, TextureKind::texture2}};

class DoommakeTree {
public:
    DoommakeTree(const Archive& folder, std::string_view prefix, const Base& base)
        : folder_(folder), prefix_(prefix), base_(base) {}

    SourceFiles read() && {
        read_texts();
        for (const ArchivedFile& file : files_in("wads/textures/", ".wad"))
            add_ready_pack(Wad(file.read()));
        if (const Entry* flats = folder_.find(prefix_ + "textures/animflats.wad"))
            add_lumps_of(Wad(folder_.read(*flats)), Section::flats);
        for (const LumpFolder& lumps : lump_folders)
            for (const ArchivedFile& file : files_in(lumps.path))
                add_file(file, lumps);
        for (const ArchivedFile& file : files_in("patch/", ".deh"))
            source_.lumps.push_back({.file = file, .section = Section::global, .name = "DEHACKED"});
        for (const ArchivedFile& file : files_in("decohack/", ".dh"))
            source_.ignored.push_back(file.name());
        for (const ArchivedFile& file : files_in("maps/", ".wad"))
            add_map_file(file);
        if (auto& first = source_.lists[0])
            first->complete = base_.is_whole_list(names_in(*first));
        return std::move(source_);
    }

private:
    static Names names_in(const TextureText& text) {
        Names names(text.list.textures.size());
        std::ranges::transform(text.list.textures, names.begin(), &TextureDef::name);
        return names;
    }

    // At any depth: a folder's own files first, and then its subfolders.
    std::vector<ArchivedFile> files_in(std::string_view folder,
                                       std::string_view ending = {}) const {
        const std::string start = to_lower(prefix_) + std::string(folder);
        std::vector<ArchivedFile> files;
        for (const Entry& entry : folder_.entries())
            if (to_lower(entry.name).starts_with(start) &&
                (ending.empty() || has_extension(entry.name, ending)))
                files.push_back({folder_, &entry});
        std::ranges::stable_sort(
            files, {}, [](const ArchivedFile& file) { return without_leaf(file.name()); });
        return files;
    }

    void read_texts() {
        for (std::size_t list = 0; list < list_files.size(); ++list)
            if (const Entry* text =
                    folder_.find(fmt::format("{}textures/{}", prefix_, list_files[list])))
                for (TextureDef& def :
                     read_texture_text(read_text(folder_.read(*text))).list.textures)
                    define(list, std::move(def));
        if (const Entry* table = folder_.find(fmt::format("{}textures/{}", prefix_, table_file)))
            source_.tables = read_table_text(read_text(folder_.read(*table)));
    }

    void define(std::size_t list, TextureDef def) {
        std::optional<TextureText>& text = source_.lists[list];
        if (defined_.insert(def.name).second)
            (text ? *text : text.emplace()).list.textures.push_back(std::move(def));
    }

    // DoomMake copies what the maps use out of such packs and into one list, so none hides another.
    // A texture that cannot be drawn would not be copied whole, and is left out here.
    void add_ready_pack(const Wad& pack) {
        const TextureSet set =
            load_soundly(stacked(base_.set.wads(), {&pack, 1}), base_.set.rules());
        for (const Texture& texture : set.textures()) {
            if (!texture.is_listed() || !pack.holds(texture.source) ||
                set.listed_texture(texture.name()) != &texture ||
                (texture.lacks_patches() && !base_.tables.walls.empty()) ||
                std::ranges::any_of(texture.def.patches,
                                    [](const Placement& at) { return !at.patch; }))
                continue;
            define(static_cast<std::size_t>(texture.kind), texture.def);
        }
        const NameSet listed(set.pnames().begin(), set.pnames().end());
        for (const Lump& lump : pack.lumps())
            if (lump.section == Section::flats || lump.section == Section::textures ||
                lump.section == Section::patches)
                add_lump(lump, lump.section);
            else if (lump.section == Section::global && listed.contains(lump.name))
                add_lump(lump, Section::patches);
        if (pack.find("ANIMATED") != nullptr)
            source_.tables.animations = lay_over(set.animations(), source_.tables.animations);
        if (pack.find("SWITCHES") != nullptr)
            source_.tables.switches = lay_over(set.switches(), source_.tables.switches);
    }

    void add_lump(const Lump& lump, Section section) {
        source_.lumps.push_back(
            {.contents = {lump.origin(), Bytes(lump.bytes().begin(), lump.bytes().end())},
             .section = section,
             .name = lump.name});
    }

    void add_lumps_of(const Wad& wad, Section section) {
        for (const Lump& lump : wad.lumps())
            if (lump.section != Section::marker)
                add_lump(lump, lump.section != Section::global ? lump.section : section);
    }

    void add_file(const ArchivedFile& file, const LumpFolder& folder) {
        if (has_extension(file.name(), ".wad")) {
            add_lumps_of(Wad(file.read()), folder.section);
            return;
        }
        const bool converts = folder.path.starts_with("convert/");
        constexpr std::string_view endings[] = {".png", ".gif", ".bmp"};
        if (converts && std::ranges::none_of(endings, [&](std::string_view ending) {
                return has_extension(file.name(), ending);
            })) {
            source_.ignored.push_back(file.name());
            return;
        }
        std::string stem(stem_of(file.name()));
        std::ranges::replace(stem, '^', '\\');
        SourceLump lump{.file = file,
                        .section = folder.section,
                        .name = std::string_view(stem),
                        .conversion = converts ? Conversion::picture : Conversion::none,
                        .texture_in = folder.texture_in};
        const auto [place, is_new] =
            places_.try_emplace({lump.section, lump.name}, source_.lumps.size());
        (is_new ? source_.lumps.emplace_back() : source_.lumps[place->second]) = std::move(lump);
    }

    void add_map_file(const ArchivedFile& file) {
        try {
            source_.wads.push_back({Wad(file.read()), file.name()});
        } catch (const Error& error) {
            source_.findings.push_back(unreadable(error));
        }
    }

    const Archive& folder_;
    std::string prefix_;
    const Base& base_;
    NameSet defined_;
    std::map<std::pair<Section, LumpName>, std::size_t> places_;
    SourceFiles source_{SourceLayout::doommake};
};

} // namespace

SourceFiles read_doommake_tree(const Archive& folder, std::string_view prefix, const Base& base) {
    return DoommakeTree(folder, prefix, base).read();
}

} // namespace mw::doom
