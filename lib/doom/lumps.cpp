#include "doom/lumps.hpp"

#include "base/name.hpp"
#include "doom/picture.hpp"

#include <algorithm>
#include <deque>
#include <utility>

namespace mw::doom {
namespace {

// F_END, not FF_END: that stretches vanilla's one range of flats over the new ones.
constexpr SectionMarks section_marks[] = {
    {Section::sprites, "S", "SS_START", "SS_END", "sprites"},
    {Section::colormaps, "C", "C_START", "C_END", "colormaps"},
    {Section::hires, "HI", "HI_START", "HI_END", "hires"},
    {Section::acs, "A", "A_START", "A_END", "acs"},
    {Section::voices, "V", "V_START", "V_END", "voices"},
    {Section::voxels, "VX", "VX_START", "VX_END", "voxels"},
    {Section::textures, "TX", "TX_START", "TX_END", "textures"},
    {Section::patches, "P", "PP_START", "PP_END", "patches"},
    {Section::flats, "F", "FF_START", "F_END", "flats"},
};

struct Marker {
    Section section;
    bool opens;
    bool nested; // P1_START and the like, which no engine heeds.
};

std::optional<Marker> marker_named(std::string_view name) {
    const bool opens = name.ends_with("_START");
    if (!opens && !name.ends_with("_END"))
        return std::nullopt;
    const std::string_view prefix = name.substr(0, name.rfind('_'));
    for (const SectionMarks& marks : section_marks) {
        const bool lengthened = prefix.size() == 2 && prefix.substr(0, 1) == marks.prefix;
        const bool nested = lengthened && prefix[1] >= '0' && prefix[1] <= '9';
        if (prefix == marks.prefix || nested || (lengthened && prefix[1] == prefix[0]))
            return Marker{marks.section, opens, nested};
    }
    return std::nullopt;
}

// An F_END with no start is how old WADs add flats: whatever has a flat's size before it is one.
void adopt_unmarked_flats(std::span<Lump> lumps) {
    for (Lump& lump : lumps)
        if (lump.section == Section::global && lump.bytes.size() == flat_bytes)
            lump.section = Section::flats;
}

void assign_sections(std::span<Lump> lumps) {
    Section current = Section::global;
    bool flats_opened = false;
    for (std::size_t i = 0; i < lumps.size(); ++i) {
        const auto marker = marker_named(lumps[i].name.text());
        lumps[i].section = marker ? Section::marker : current;
        if (is_table_lump(lumps[i])) // Even where a section's end marker was forgotten.
            lumps[i].section = Section::global;
        if (!marker || marker->nested)
            continue;
        if (marker->opens || marker->section == current)
            current = marker->opens ? marker->section : Section::global;
        if (marker->section == Section::flats && !std::exchange(flats_opened, true) &&
            !marker->opens)
            adopt_unmarked_flats(lumps.first(i));
    }
}

Section section_of_path(std::string_view path) {
    const std::string_view top = path.substr(0, path.find('/'));
    for (const SectionMarks& marks : section_marks)
        if (top != path && equal_ignoring_case(top, marks.folder))
            return marks.section;
    return Section::global;
}

} // namespace

std::span<const SectionMarks> marked_sections() {
    return section_marks;
}

Origin Lump::origin() const {
    const Origin& holder = file->origin();
    if (bytes.size() == file->bytes().size())
        return holder;
    return {holder.describe(), std::string(name.text())};
}

bool is_table_lump(const Lump& lump) {
    constexpr LumpName names[] = {"TEXTURE1", "TEXTURE2", "PNAMES", "ANIMATED", "SWITCHES"};
    return std::ranges::count(names, lump.name) > 0;
}

bool same_bytes(const Lump& a, const Lump& b) {
    return &a == &b || a.text() == b.text();
}

struct Wad::State {
    Origin origin;
    bool is_iwad = false;
    std::deque<Blob> files;
    std::vector<Lump> lumps;
    // A hash table without an allocation for each lump. Each chain runs from later to earlier.
    std::vector<const Lump*> chains;
    std::vector<const Lump*> next_in_chain;

    const Lump*& chain_of(LumpName name) {
        return chains[std::hash<LumpName>()(name) % chains.size()];
    }

    void take_wad(Blob wad, std::span<const Entry> directory) {
        const Blob& file = files.emplace_back(std::move(wad));
        is_iwad = file.text().starts_with("IWAD");
        lumps.reserve(directory.size());
        for (const Entry& entry : directory)
            lumps.push_back({LumpName(entry.name), Section::global,
                             ByteReader(file).at(entry.offset).take(entry.size), &file});
        assign_sections(lumps);
    }

    void take_files(const Archive& archive) {
        for (const Entry& entry : archive.entries()) {
            if (has_extension(entry.name, ".wad"))
                continue;
            const Blob& file = files.emplace_back(archive.read(entry));
            lumps.push_back(
                {stem_of(entry.name), section_of_path(entry.name), file.bytes(), &file});
        }
    }

    void index() {
        chains.resize(2 * lumps.size() + 1);
        next_in_chain.reserve(lumps.size());
        for (const Lump& lump : lumps)
            next_in_chain.push_back(std::exchange(chain_of(lump.name), &lump));
    }
};

Wad::Wad(Blob file) : state_(std::make_shared<State>(State{file.origin()})) {
    const std::vector<Entry> directory = read_wad_directory(file);
    state_->take_wad(std::move(file), directory);
    state_->index();
}

Wad::Wad(const Archive& archive)
    : state_(std::make_shared<State>(State{{archive.path().string()}})) {
    if (archive.kind() == ArchiveKind::wad)
        state_->take_wad(read_file(archive.path()), archive.entries());
    else
        state_->take_files(archive);
    state_->index();
}

const Origin& Wad::origin() const {
    return state_->origin;
}

bool Wad::is_iwad() const {
    return state_->is_iwad;
}

std::span<const Lump> Wad::lumps() const {
    return state_->lumps;
}

bool Wad::holds(const Lump* lump) const {
    return !std::less()(lump, lumps().data()) && std::less()(lump, lumps().data() + lumps().size());
}

const Lump* Wad::find(LumpName name, std::initializer_list<Section> sections) const {
    const auto matches = [&](const Lump& lump) {
        return lump.name == name &&
               (sections.size() == 0 || std::ranges::count(sections, lump.section) > 0);
    };
    const Lump* lump = state_->chain_of(name);
    while (lump != nullptr && !matches(*lump))
        lump = state_->next_in_chain[lump - lumps().data()];
    return lump;
}

std::vector<Wad> wads_of(const LoadOrder& files) {
    return {files.archives().begin(), files.archives().end()};
}

const Lump* find_lump(std::span<const Wad> wads, LumpName name,
                      std::initializer_list<Section> sections) {
    for (auto wad = wads.rbegin(); wad != wads.rend(); ++wad)
        if (const Lump* lump = wad->find(name, sections))
            return lump;
    return nullptr;
}

} // namespace mw::doom
