#include "doom/pk3.hpp"

#include "base/name.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

constexpr std::pair<Section, std::string_view> unmarked_folders[] = {
    {Section::graphics, "graphics"}, {Section::sounds, "sounds"}, {Section::music, "music"}};

std::string_view top_folder(std::string_view path) {
    const std::size_t slash = path.find('/');
    return slash == std::string_view::npos ? "" : path.substr(0, slash);
}

std::string_view below_top(std::string_view path) {
    return path.substr(path.find('/') + 1);
}

bool is_left_out(std::string_view path, ArchiveKind kind) {
    const std::string lowered = to_lower(path);
    const auto has = [&](std::string_view part) { return lowered.find(part) != lowered.npos; };
    return lowered.ends_with(".bat") || lowered.ends_with(".exe") ||
           (kind == ArchiveKind::folder && (has(".orig") || has(".bak") || has(".cache")));
}

// As in the ZIP that GitHub makes of a repository.
bool has_spare_top_folder(std::span<const Pk3Entry> entries) {
    constexpr std::string_view telling_starts[] = {
        "maps/",   "mapinfo", "zmapinfo", "umapinfo", "gameinfo", "sndinfo",  "sndseq",  "sbarinfo",
        "menudef", "gldefs",  "animdefs", "decorate", "zscript",  "iwadinfo", "complvl", "terrain"};
    const std::string_view top = entries.empty() ? "" : top_folder(entries[0].stored_path);
    const auto is_inside = [&](const Pk3Entry& entry) {
        return equal_ignoring_case(top_folder(entry.stored_path), top);
    };
    const auto is_telling = [&](const Pk3Entry& entry) {
        const std::string inner = to_lower(below_top(entry.stored_path));
        return std::ranges::any_of(
            telling_starts, [&](std::string_view start) { return inner.starts_with(start); });
    };
    return !top.empty() && std::ranges::all_of(entries, is_inside) &&
           std::ranges::any_of(entries, is_telling);
}

// Sets the entry's path, and returns its turn: 0 unfiltered, then one for each filter.
std::size_t apply_filters(Pk3Entry& entry, std::span<const std::string> filters) {
    if (!equal_ignoring_case(top_folder(entry.stored_path), "filter")) {
        entry.path = entry.stored_path;
        return 0;
    }
    const std::string_view inner = below_top(entry.stored_path);
    const auto filter = std::ranges::find(filters, to_lower(top_folder(inner)));
    if (filter != filters.end())
        entry.path = below_top(inner);
    return 1 + (filter - filters.begin());
}

} // namespace

Section Pk3Entry::section() const {
    const std::string_view top = top_folder(path);
    if (top.empty())
        return path.empty() ? Section::unnamed : Section::global;
    for (const SectionMarks& marks : marked_sections())
        if (equal_ignoring_case(top, marks.folder))
            return marks.section;
    for (const auto& [section, folder] : unmarked_folders)
        if (equal_ignoring_case(top, folder))
            return section;
    return Section::unnamed;
}

LumpName Pk3Entry::name() const {
    const Section place = section();
    if (place == Section::unnamed)
        return {};
    const std::string_view leaf = leaf_of(path);
    std::string stem(leaf.substr(0, leaf.rfind('.')));
    if (place == Section::sprites || place == Section::voxels || place == Section::hires)
        std::ranges::replace(stem, '^', '\\');
    return std::string_view(stem);
}

bool Pk3Entry::is_inner_wad() const {
    return section() == Section::global && has_extension(path, ".wad");
}

std::vector<Pk3Entry> read_pk3_directory(const Archive& archive,
                                         std::span<const std::string> filters) {
    std::vector<Pk3Entry> entries;
    for (const Entry& entry : archive.entries())
        if (!is_left_out(entry.name, archive.kind()))
            entries.push_back({&entry, entry.name});
    const bool drops_top = has_spare_top_folder(entries);

    std::vector<std::tuple<std::size_t, std::string, std::size_t>> order;
    order.reserve(entries.size());
    for (Pk3Entry& entry : entries) {
        if (drops_top)
            entry.stored_path = std::string(below_top(entry.stored_path));
        order.emplace_back(apply_filters(entry, filters), to_lower(entry.stored_path),
                           order.size());
    }
    std::ranges::sort(order);
    std::vector<Pk3Entry> sorted;
    sorted.reserve(entries.size());
    for (const auto& [turn, path, place] : order)
        sorted.push_back(std::move(entries[place]));
    return sorted;
}

std::string_view pk3_folder(Section section) {
    for (const SectionMarks& marks : marked_sections())
        if (marks.section == section)
            return marks.folder;
    for (const auto& [unmarked, folder] : unmarked_folders)
        if (unmarked == section)
            return folder;
    return {};
}

std::optional<LumpName> map_named_by(std::string_view path) {
    return equal_ignoring_case(without_leaf(path), "maps/") && has_extension(path, ".wad")
               ? std::optional(LumpName::in_full(stem_of(path)))
               : std::nullopt;
}

ByteView Pk3File::contents() const {
    const std::lock_guard lock(mutex_);
    if (!contents_)
        contents_ = source_.read();
    return contents_->bytes();
}

ByteView Pk3File::head() const {
    constexpr std::size_t head_bytes = 64;
    const std::lock_guard lock(mutex_);
    if (!head_) {
        const Blob start = source_.archive.read_start(*source_.entry, head_bytes);
        head_.emplace(start.bytes().begin(), start.bytes().end());
    }
    return *head_;
}

const Wad& Pk3File::as_wad() const {
    const std::lock_guard lock(mutex_);
    if (!wad_)
        wad_.emplace(source_.read());
    return *wad_;
}

} // namespace mw::doom
