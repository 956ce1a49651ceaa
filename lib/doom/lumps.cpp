#include "doom/lumps.hpp"

#include "archive/stub_file.hpp"
#include "base/name.hpp"
#include "doom/picture.hpp"
#include "doom/pk3.hpp"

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
        if (lump.section == Section::global && lump.size() == flat_bytes) {
            lump.section = Section::flats;
            lump.lacks_start_marker = true;
        }
}

std::uint8_t lower_case_letters(std::string_view name) {
    std::uint8_t bits = 0;
    for (std::size_t i = 0; i < name.size(); ++i)
        bits |= name[i] != to_upper(name[i]) ? 1 << i : 0;
    return bits;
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

} // namespace

std::span<const SectionMarks> marked_sections() {
    return section_marks;
}

Origin Lump::origin() const {
    return file != nullptr
               ? file->source().origin()
               : Origin{holder != nullptr ? holder->describe() : "", std::string(name.text())};
}

std::size_t Lump::size() const {
    return file != nullptr ? file->source().entry->size : bytes_in_wad.size();
}

std::string_view Lump::path() const {
    return file != nullptr ? std::string_view(file->entry().path) : "";
}

ByteView Lump::bytes() const {
    return file != nullptr ? file->contents() : bytes_in_wad;
}

Blob Lump::read() const {
    return file != nullptr ? file->source().read() : blob();
}

ByteView Lump::head() const {
    return file != nullptr ? file->head() : bytes_in_wad;
}

bool is_table_lump(const Lump& lump) {
    constexpr LumpName names[] = {"TEXTURE1", "TEXTURE2", "PNAMES", "ANIMATED", "SWITCHES"};
    return (lump.file == nullptr || lump.section == Section::global) &&
           std::ranges::count(names, lump.name) > 0;
}

bool same_bytes(const Lump& a, const Lump& b) {
    if (&a == &b || a.size() != b.size())
        return &a == &b;
    return a.file == nullptr && b.file == nullptr ? a.text() == b.text()
                                                  : a.read().text() == b.read().text();
}

struct Wad::State {
    Origin origin;
    bool is_iwad = false;
    bool is_pk3 = false;
    Blob wad;
    std::deque<Pk3File> files;
    std::unordered_map<Name, const Lump*> by_path;
    std::vector<Lump> lumps;
    // A hash table without an allocation for each lump. Each chain runs from later to earlier.
    std::vector<const Lump*> chains;
    std::vector<const Lump*> next_in_chain;

    const Lump*& chain_of(LumpName name) {
        return chains[std::hash<LumpName>()(name) % chains.size()];
    }

    void take_wad(Blob file, std::span<const Entry> directory) {
        wad = std::move(file);
        is_iwad = wad.text().starts_with("IWAD");
        lumps.reserve(directory.size());
        for (const Entry& entry : directory)
            lumps.push_back({.name = LumpName(entry.name),
                             .lower_case = lower_case_letters(entry.name),
                             .holder = &origin,
                             .bytes_in_wad = ByteReader(wad).at(entry.offset).take(entry.size)});
        assign_sections(lumps);
    }

    void take_files(const Archive& archive, std::span<const std::string> filters) {
        is_pk3 = true;
        for (Pk3Entry& entry : read_pk3_directory(archive, filters))
            if (!entry.is_inner_wad())
                lumps.push_back({.name = entry.name(),
                                 .section = entry.section(),
                                 .holder = &origin,
                                 .file = &files.emplace_back(archive, std::move(entry))});
        for (const Lump& lump : lumps)
            if (!lump.path().empty())
                by_path[Name(lump.path())] = &lump;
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

Wad::Wad(const Archive& archive, std::span<const std::string> filters)
    : state_(std::make_shared<State>(State{{archive.path().string()}})) {
    if (archive.kind() == ArchiveKind::wad)
        state_->take_wad(whole_contents(archive), archive.entries());
    else
        state_->take_files(archive, filters);
    state_->index();
}

const Origin& Wad::origin() const {
    return state_->origin;
}

bool Wad::is_iwad() const {
    return state_->is_iwad;
}

bool Wad::is_pk3() const {
    return state_->is_pk3;
}

std::span<const Lump> Wad::lumps() const {
    return state_->lumps;
}

bool Wad::holds(const Lump* lump) const {
    return !std::less()(lump, lumps().data()) && std::less()(lump, lumps().data() + lumps().size());
}

const Lump* Wad::find(LumpName name, std::initializer_list<Section> sections) const {
    const auto matches = [&](const Lump& lump) {
        return lump.name == name && lump.section != Section::unnamed &&
               (sections.size() == 0 || std::ranges::count(sections, lump.section) > 0);
    };
    const Lump* lump = state_->chain_of(name);
    while (lump != nullptr && !matches(*lump))
        lump = state_->next_in_chain[lump - lumps().data()];
    return lump;
}

const Lump* Wad::find_path(std::string_view path) const {
    if (state_->by_path.empty())
        return nullptr;
    const auto found = state_->by_path.find(Name(path.substr(path.starts_with('/') ? 1 : 0)));
    return found == state_->by_path.end() ? nullptr : found->second;
}

const Lump* find_lump(std::span<const Wad> wads, LumpName name,
                      std::initializer_list<Section> sections) {
    for (auto wad = wads.rbegin(); wad != wads.rend(); ++wad)
        if (const Lump* lump = wad->find(name, sections))
            return lump;
    return nullptr;
}

const Lump* find_path(std::span<const Wad> wads, std::string_view path) {
    for (auto wad = wads.rbegin(); wad != wads.rend(); ++wad)
        if (const Lump* lump = wad->find_path(path))
            return lump;
    return nullptr;
}

bool any_holds(std::span<const Wad> wads, const Lump* lump) {
    return std::ranges::any_of(wads, [&](const Wad& wad) { return wad.holds(lump); });
}

std::vector<Wad> stacked(std::span<const Wad> below, std::span<const Wad> above) {
    std::vector<Wad> wads(below.begin(), below.end());
    wads.insert(wads.end(), above.begin(), above.end());
    return wads;
}

} // namespace mw::doom
