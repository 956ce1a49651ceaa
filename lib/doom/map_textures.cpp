#include "doom/map_textures.hpp"

#include "doom/udmf.hpp"

#include <algorithm>
#include <set>

namespace mw::doom {
namespace {

// In a sidedef and in a sector, the names stand side by side after two numbers.
struct NamedRecord {
    std::string_view lump;
    Surface surface;
    std::size_t size;
    std::size_t names;
};
constexpr NamedRecord named_records[] = {{"SIDEDEFS", Surface::wall, 30, 3},
                                         {"SECTORS", Surface::flat, 26, 2}};
constexpr std::size_t first_name_offset = 4;

constexpr std::pair<std::string_view, Surface> udmf_name_keys[] = {
    {"texturetop", Surface::wall},
    {"texturemiddle", Surface::wall},
    {"texturebottom", Surface::wall},
    {"texturefloor", Surface::flat},
    {"textureceiling", Surface::flat}};

// Calls `visit` with each name in the lump, and its place.
template <typename Visit>
void for_each_name_field(const Lump& lump, Visit visit) {
    if (lump.name == "TEXTMAP")
        scan_udmf(lump.blob(), [&](const UdmfBlock& block) {
            for (const auto& [key, surface] : udmf_name_keys)
                if (const std::string_view name = block.text(key); !name.empty())
                    visit(surface, LumpName::in_full(name), name);
        });
    for (const NamedRecord& record : named_records) {
        if (lump.name != record.lump)
            continue;
        for (auto rest = lump.text(); rest.size() >= record.size; rest.remove_prefix(record.size))
            for (std::size_t i = 0; i < record.names; ++i) {
                const std::string_view field =
                    rest.substr(first_name_offset + i * lump_name_length, lump_name_length);
                visit(record.surface, field, field);
            }
    }
}

} // namespace

void collect_names(const MapLumps& map, UsedNames& used) {
    for (const Lump& lump : map.lumps)
        for_each_name_field(lump, [&](Surface surface, LumpName name, std::string_view) {
            if (name != "-")
                used[surface].insert(name);
        });
}

std::optional<Bytes> with_names_alone(const Lump& lump) {
    if (std::ranges::count(named_records, lump.name, &NamedRecord::lump) == 0)
        return std::nullopt;
    std::set<LumpName> names;
    for_each_name_field(lump,
                        [&](Surface, LumpName name, std::string_view) { names.insert(name); });
    Bytes bytes(lump.size());
    for_each_name_field(lump, [&](Surface, LumpName, std::string_view field) {
        std::ranges::copy(names.begin()->text(),
                          bytes.begin() + (field.data() - lump.text().data()));
        if (names.size() > 1)
            names.erase(names.begin());
    });
    return bytes;
}

std::optional<Bytes> with_new_names(const Lump& lump, const Renames& renames) {
    std::vector<TextEdit> edits;
    for_each_name_field(lump, [&](Surface surface, LumpName name, std::string_view field) {
        const auto found = renames[surface].find(name);
        if (found == renames[surface].end())
            return;
        edits.push_back({field, std::string(found->second.text())});
        if (lump.name != "TEXTMAP")
            edits.back().text.resize(lump_name_length);
    });
    if (edits.empty())
        return std::nullopt;
    const std::string text = edited(lump.text(), std::move(edits));
    return Bytes(text.begin(), text.end());
}

} // namespace mw::doom
