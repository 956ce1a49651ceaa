// wadtex's own layout: every file counts, by its folder and its ending.

#include "game/doom/source/source_files.hpp"

#include "base/name.hpp"
#include "base/text.hpp"
#include "base/text_file.hpp"
#include "doom/text_rows.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

constexpr std::size_t most_files_named = 20;

bool has_any_extension(std::string_view path, std::initializer_list<std::string_view> extensions) {
    return std::ranges::any_of(
        extensions, [&](std::string_view ending) { return has_extension(path, ending); });
}

std::string_view bare_stem(std::string_view path) {
    const std::string_view leaf = leaf_of(path);
    return leaf.substr(0, leaf.find('.'));
}

// Pads numbers, so that FRAME2 sorts before FRAME10.
std::string natural_key(std::string_view stem) {
    constexpr std::string_view digits = "0123456789";
    std::string key;
    while (!stem.empty()) {
        const std::size_t run = std::min(stem.find_first_not_of(digits), stem.size());
        key += run > 0 ? fmt::format("{:0>8}", stem.substr(0, run)) : to_upper(stem.substr(0, 1));
        stem.remove_prefix(std::max<std::size_t>(run, 1));
    }
    return key;
}

// The section of the nearest folder above the file that names one.
std::optional<Section> section_above(std::string_view path) {
    const std::vector<std::string_view> parts = split_words(path, "/");
    for (auto part = parts.rbegin() + 1; part != parts.rend(); ++part)
        if (const auto section = section_in_folder(*part))
            return section;
    return std::nullopt;
}

// What a file is to become, but for its name; nothing if it is no source.
std::optional<SourceLump> lump_in(const ArchivedFile& file) {
    static const NameSet lumps_anywhere{"PLAYPAL", "COLORMAP", "TEXTURES", "ANIMDEFS"};
    const std::string& path = file.name();
    const std::optional<Section> section = section_above(path);
    const auto name = LumpName::exactly(bare_stem(path));
    if (name && lumps_anywhere.contains(*name) &&
        section.value_or(Section::global) == Section::global)
        return SourceLump{.file = file, .section = Section::global};
    if (has_extension(path, ".png") ||
        (has_any_extension(path, {".gif", ".bmp", ".ppm"}) && section != Section::global))
        return SourceLump{.file = file,
                          .section = section.value_or(Section::patches),
                          .conversion = has_extension(path, raw_png_ending) ? Conversion::none
                                                                            : Conversion::picture,
                          .texture_in =
                              section ? std::nullopt : std::optional(TextureKind::texture1)};
    const bool is_raw =
        has_extension(path, ".lmp") ||
        (section && (section == Section::global || leaf_of(path) == bare_stem(path)));
    return is_raw ? std::optional(
                        SourceLump{.file = file, .section = section.value_or(Section::global)})
                  : std::nullopt;
}

// Reads the file if it is one of the texts. Each may be in the top folder or, as DeuTex has them,
// below it.
bool take_text(const ArchivedFile& file, SourceFiles& source, std::optional<Blob>& order) {
    const std::string leaf = to_lower(leaf_of(file.name()));
    if (const auto* list = std::ranges::find(list_files, leaf); list != list_files.end()) {
        auto& text = source.lists[list - list_files.begin()];
        if (text)
            fail(file.origin(), "the folder holds another {}; keep one", leaf);
        text = read_texture_text(read_text(file.read()));
    } else if (leaf == table_file || leaf == "defswani.dat") {
        source.tables = read_table_text(read_text(file.read()));
    } else if (leaf == pnames_file) {
        const Blob text = read_text(file.read());
        source.pnames.emplace();
        for (const TextRow& row : read_rows(text))
            if (!row.words.empty())
                source.pnames->push_back(row.name(0));
    } else if (leaf == order_file) {
        order = read_text(file.read());
    } else {
        return false;
    }
    return true;
}

using LumpKey = std::pair<Section, std::string>;

LumpKey key_of(Section section, std::string_view stem) {
    std::string name = to_upper(stem);
    std::ranges::replace(name, '^', '\\');
    return {section, std::move(name)};
}

LumpKey key_of(const SourceLump& lump) {
    return key_of(lump.section, bare_stem(lump.file->name()));
}

void put_in_order(SourceFiles& source, const Blob& order) {
    const std::vector<TextRow> rows = read_rows(order);
    std::map<LumpKey, const TextRow*> rows_by_key;
    std::optional<Section> section;
    for (const TextRow& row : rows) {
        source.is_exported_pack |= row.has_note(exported_pack_note);
        if (const auto heading = row.heading())
            section = section_in_folder(*heading);
        else if (section && !row.words.empty())
            rows_by_key.emplace(key_of(*section, row.words[0]), &row);
    }

    std::multimap<std::pair<int, std::string>, SourceLump> sorted;
    for (SourceLump& lump : source.lumps) {
        const auto found = rows_by_key.find(key_of(lump));
        lump.is_in_order_file = found != rows_by_key.end();
        if (!lump.is_in_order_file) {
            sorted.emplace(std::pair(INT32_MAX, natural_key(lump.name.text())), std::move(lump));
            continue;
        }
        const TextRow& row = *found->second;
        if (row.words.size() >= 3 && parse_number<int>(row.words[1])) {
            lump.left = row.number(1, INT16_MIN, INT16_MAX);
            lump.top = row.number(2, INT16_MIN, INT16_MAX);
        }
        sorted.emplace(std::pair(row.line, ""), std::move(lump));
    }
    source.lumps.clear();
    for (auto& entry : sorted)
        source.lumps.push_back(std::move(entry.second));
}

} // namespace

SourceFiles read_wadtex_folder(const Archive& archive) {
    SourceFiles source;
    std::optional<Blob> order;
    std::map<LumpKey, std::string> taken;
    std::vector<std::string> faults;
    for (const Entry& entry : archive.entries()) {
        const ArchivedFile file{archive, &entry};
        if (take_text(file, source, order))
            continue;
        if (has_extension(entry.name, ".wad")) {
            source.wads.push_back({Wad(file.read()), entry.name});
        } else if (has_any_extension(entry.name, {".jpg", ".jpeg", ".tga"}) &&
                   section_above(entry.name) != Section::global) {
            faults.push_back(entry.name + " is not a PNG, GIF or BMP");
        } else if (auto lump = lump_in(file); !lump) {
            source.ignored.push_back(entry.name);
        } else if (const auto name = name_in_stem(bare_stem(entry.name)); !name) {
            faults.push_back(entry.name + " has a name of more than 8 characters");
        } else if (const auto [first, is_new] = taken.emplace(key_of(*lump), entry.name); !is_new) {
            faults.push_back(fmt::format("{} has the same name as {}", entry.name, first->second));
        } else {
            lump->name = *name;
            source.lumps.push_back(std::move(*lump));
        }
    }
    if (!faults.empty())
        fail(Origin{archive.path().string()}, "{}; nothing was written",
             listed(faults, most_files_named));
    put_in_order(source, order.value_or(Blob()));
    return source;
}

} // namespace mw::doom
