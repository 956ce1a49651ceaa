// A tree as DeuTex builds it: only what its list names, from a folder for each of the list's
// sections.

#include "game/doom/source/source_files.hpp"

#include "base/text_file.hpp"
#include "doom/wadinfo.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

struct Ending {
    std::string_view text;
    Conversion conversion;
};

constexpr Ending picture_endings[] = {{".ppm", Conversion::picture},
                                      {".bmp", Conversion::picture},
                                      {".png", Conversion::picture},
                                      {".gif", Conversion::picture},
                                      {".wad", Conversion::none}};
constexpr Ending lump_endings[] = {{".lmp", Conversion::none}, {".ppm", Conversion::rows},
                                   {".bmp", Conversion::rows}, {".png", Conversion::rows},
                                   {".gif", Conversion::rows}, {".wad", Conversion::none}};
constexpr Ending unconverted_endings[] = {
    {".jpeg", Conversion::none}, {".jpg", Conversion::none}, {".png", Conversion::none}};
constexpr Ending sound_endings[] = {
    {".txt", Conversion::speaker_sound}, {".wav", Conversion::sound}, {".wad", Conversion::none}};
constexpr Ending music_endings[] = {
    {".mus", Conversion::none}, {".mid", Conversion::none}, {".wad", Conversion::none}};

struct DeutexSection {
    std::string_view name; // Of its folder too.
    Section section;
    std::span<const Ending> endings;
    bool holds_pictures;
};

// In the order of the WAD.
constexpr DeutexSection deutex_sections[] = {{"lumps", Section::global, lump_endings, false},
                                             {"tx_start", Section::textures, picture_endings, true},
                                             {"sounds", Section::global, sound_endings, false},
                                             {"musics", Section::global, music_endings, false},
                                             {"graphics", Section::global, picture_endings, true},
                                             {"sprites", Section::sprites, picture_endings, true},
                                             {"patches", Section::patches, picture_endings, true},
                                             {"flats", Section::flats, picture_endings, true}};

class DeutexTree {
public:
    DeutexTree(const Archive& folder, const Blob& wadinfo, const Base& base)
        : folder_(folder), wadinfo_(wadinfo), base_(base),
          entries_(read_wadinfo(read_text(wadinfo))) {}

    SourceFiles read() && {
        for (const WadinfoEntry& entry : entries_) {
            if (entry.section == "levels")
                add_level(entry);
            else if (entry.section.starts_with("texture"))
                add_list(entry);
        }
        for (const DeutexSection& section : deutex_sections)
            add_section(section);
        add_unlisted_patches();
        for (const Entry& entry : folder_.entries())
            if (!used_.contains(&entry) &&
                !same_file(folder_.path() / entry.name, wadinfo_.origin().file))
                source_.ignored.push_back(entry.name);
        return std::move(source_);
    }

private:
    std::optional<ArchivedFile> find(std::string_view section, std::string stem,
                                     std::string_view ending) {
        std::ranges::replace(stem, '\\', '^');
        const std::string path = fmt::format("{}/{}{}", section, stem, ending);
        const Entry* entry = folder_.find(path);
        if (entry == nullptr)
            return std::nullopt;
        used_.insert(entry);
        return ArchivedFile{folder_, entry};
    }

    [[noreturn]] void fail_to_find(const WadinfoEntry& entry, std::string_view folder) const {
        fail(wadinfo_.origin(), "line {}: {}/ has no file for {}", entry.line, folder,
             to_lower(entry.file));
    }

    void add_level(const WadinfoEntry& entry) {
        const auto file = find("levels", entry.file, ".wad");
        if (!file)
            fail_to_find(entry, "levels");
        const Wad wad(file->read());
        const std::vector<MapLumps> maps = find_maps(wad);
        if (maps.empty())
            fail(file->origin(), "it holds no map");
        const auto named = std::ranges::find(maps, entry.name, &MapLumps::name);
        PackWriter out;
        out.add_map(named != maps.end() ? *named : maps.front(), entry.name);
        source_.wads.push_back({Wad(Blob(file->origin(), out.write_wad())), file->name()});
    }

    // The last definition of a name is the one that counts.
    void add_list(const WadinfoEntry& entry) {
        const bool is_second = entry.section == "texture2";
        std::optional<TextureText>& text = source_.lists[is_second ? 1 : 0];
        std::vector<TextureDef>& all = (text ? *text : text.emplace()).list.textures;
        std::vector<TextureDef> more;
        if (const auto file = find("textures", entry.file, ".txt")) {
            more = read_texture_text(read_text(file->read())).list.textures;
        } else if (const auto packed = find("textures", std::string(entry.name.text()), ".wad")) {
            const Wad wad(packed->read());
            const Lump* list = wad.find(texture_list_names[is_second ? 1 : 0]);
            if (list == nullptr || wad.find("PNAMES") == nullptr)
                fail(packed->origin(), "it lacks PNAMES or {}", to_upper(entry.section));
            more =
                read_texture_list(list->blob(), read_pnames(wad.find("PNAMES")->blob())).textures;
        } else {
            fail_to_find(entry, "textures");
        }
        all.insert(all.end(), more.begin(), more.end());
        NameSet later;
        std::vector<TextureDef> last;
        std::copy_if(all.rbegin(), all.rend(), back_inserter(last),
                     [&](const TextureDef& def) { return later.insert(def.name).second; });
        all.assign(last.rbegin(), last.rend());
    }

    std::optional<SourceLump> lump_for(const WadinfoEntry& entry, const DeutexSection& section) {
        const bool is_unconverted = section.section == Section::textures && entry.x > 0;
        for (const auto& [ending, conversion] :
             is_unconverted ? unconverted_endings : section.endings) {
            const auto file = find(section.name, entry.file, ending);
            if (!file)
                continue;
            SourceLump lump{.file = file,
                            .section = section.section,
                            .name = entry.name,
                            .conversion = conversion,
                            .left = entry.x,
                            .top = entry.y};
            if (ending == ".wad") {
                const Wad wad(file->read());
                const Lump* inner = wad.find(entry.name);
                if (inner == nullptr)
                    return std::nullopt;
                lump.contents = {inner->origin(),
                                 Bytes(inner->bytes().begin(), inner->bytes().end())};
                lump.file.reset();
            }
            return lump;
        }
        return std::nullopt;
    }

    void add_section(const DeutexSection& section) {
        SourceLump previous{.section = section.section};
        for (const WadinfoEntry& entry : entries_) {
            if (entry.section != section.name)
                continue;
            if (entry.repeats) {
                previous.name = entry.name;
                source_.lumps.push_back(previous);
            } else if (const auto lump = lump_for(entry, section)) {
                source_.lumps.push_back(previous = *lump);
            } else if (section.holds_pictures) {
                source_.missing.push_back(fmt::format("{}/{}", section.name, to_lower(entry.file)));
            } else {
                fail_to_find(entry, section.name);
            }
        }
    }

    // Unless the IWAD or the new WAD has a lump of that name. A free IWAD's own patches do not
    // count, since the pack is to work on the original game too.
    void add_unlisted_patches() {
        const DeutexSection& patches =
            *std::ranges::find(deutex_sections, "patches", &DeutexSection::name);
        NameSet known;
        for (const SourceLump& lump : source_.lumps)
            known.insert(lump.name);
        for (const auto& text : source_.lists)
            for (const TextureDef& def :
                 text ? std::span(text->list.textures) : std::span<const TextureDef>())
                for (const Placement& at : def.patches)
                    if (at.patch && known.insert(*at.patch).second &&
                        (find_lump(base_.set.wads(), *at.patch) == nullptr ||
                         base_.is_extra_patch(*at.patch)))
                        if (auto lump =
                                lump_for({.name = *at.patch, .file = std::string(at.patch->text())},
                                         patches))
                            source_.lumps.push_back(std::move(*lump));
    }

    const Archive& folder_;
    const Blob& wadinfo_;
    const Base& base_;
    std::vector<WadinfoEntry> entries_;
    std::unordered_set<const Entry*> used_;
    SourceFiles source_{SourceLayout::deutex};
};

} // namespace

SourceFiles read_deutex_tree(const Archive& folder, const Blob& wadinfo, const Base& base) {
    return DeutexTree(folder, wadinfo, base).read();
}

} // namespace mw::doom
