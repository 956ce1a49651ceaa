#include "lint/rules/doom/checks.hpp"

#include "doom/pegging.hpp"
#include "game/doom/solid_columns.hpp"
#include "play/doom/sight/exposure.hpp"

#include <algorithm>
#include <bit>

namespace mw::doom {
namespace {

constexpr Rule medusa{
    "medusa", Severity::warning, "A see-through middle texture has several patches in a column.",
    "Vanilla draws noise there, slows to a crawl and may crash. Use a texture whose patches stand "
    "side by side. It is a note where no player can look."};

constexpr Rule tutti_frutti{
    "tutti-frutti", Severity::warning, "A solid wall shows rows that its texture lacks.",
    "Vanilla repeats every texture at 128 rows and ignores holes, so it draws stray "
    "bytes. Use a full texture that is 128 high, or change the offset so that the wall stays "
    "within the texture. It is a note where no player can look."};

// Whether any of the texture's columns that the side shows passes `test`.
template <typename Test>
bool shows_column(const Map& map, const Exposure& at, std::size_t width, Test test) {
    const Linedef& line = map.lines[at.line];
    const int period = static_cast<int>(std::bit_floor(width));
    const double run = length(map.vertices[line.end] - map.vertices[line.start]);
    const int first = static_cast<int>(at.side_texture->offset.x);
    for (int i = 0; i < period && i < run; ++i)
        if (test((first + i) & (period - 1)))
            return true;
    return false;
}

bool has_medusa(const MapCheck& check, const Exposure& at, const Texture& texture) {
    if (texture.pictures.size() < 2)
        return false;
    const std::vector<int> cover = patches_per_column(texture);
    return shows_column(check.map, at, cover.size(), [&](int column) { return cover[column] > 1; });
}

// Which rows of each texture's columns are stray bytes.
class StrayRows {
public:
    explicit StrayRows(const MapCheck& check) : check_(check) {}

    bool show_at(const Exposure& at, const Texture& texture) {
        const Picture& columns = columns_of(texture);
        const int rows = columns.height;
        if (columns.empty())
            return false;
        const int top = pegged_top(check_.map.lines[at.line], at.part, at.near,
                                   at.far_sector ? &at.far : nullptr, texture.def.height);
        const int first =
            (top + static_cast<int>(at.side_texture->offset.y) - at.extent().ceiling) & (rows - 1);
        const int count = std::min(at.extent().size(), rows);
        return shows_column(check_.map, at, columns.width, [&](int column) {
            const auto sound = text_of(columns.opaque).substr(std::size_t(column) * rows, rows);
            return sound.substr(first, count).find('\0') != std::string_view::npos ||
                   sound.substr(0, std::max(first + count - rows, 0)).find('\0') !=
                       std::string_view::npos;
        });
    }

private:
    // Empty if no row is stray.
    const Picture& columns_of(const Texture& texture) {
        const auto [place, is_new] = columns_.try_emplace(texture.name());
        const Picture* composed =
            is_new ? check_.textures.picture(Surface::wall, texture.name()) : nullptr;
        if (composed != nullptr)
            if (Picture columns = solid_columns(texture, *composed,
                                                check_.textures.rules().drawing.repeats_at_row);
                columns.has_holes())
                place->second = std::move(columns);
        return place->second;
    }

    const MapCheck& check_;
    NameMap<Picture> columns_;
};

struct MisdrawnLines {
    Exposure first;
    std::vector<int> lines;
};

Finding& report_tutti_frutti(MapCheck& check, const MisdrawnLines& walls) {
    const Exposure& at = walls.first;
    const int height = check.height_of(at.side_texture->texture);
    const int rows = check.textures.rules().drawing.repeats_at_row;
    return check.report(tutti_frutti, MapObject::line, walls.lines,
                        "shows rows that its {} texture {} lacks{}, as it {}, so {} draws stray "
                        "bytes; use a full texture {} high",
                        name_of(at.part), at.side_texture->texture, at.occasion(),
                        height < rows ? fmt::format("is {} high", height) : "has holes",
                        check.target.title, rows);
}

// One finding for each texture and fault.
void check_vanilla_walls(MapCheck& check) {
    const DoomDrawing& drawing = check.textures.rules().drawing;
    if (!drawing.has_medusa && !drawing.has_tutti_frutti)
        return;
    std::map<std::tuple<LumpName, bool, bool>, MisdrawnLines> found;
    StrayRows stray_rows(check);
    for_each_exposure(check, [&](const Exposure& at) {
        const Texture* texture = check.textures.texture(at.side_texture->texture);
        if (texture == nullptr || texture->is_dummy ||
            !(at.is_masked() ? drawing.has_medusa && has_medusa(check, at, *texture)
                             : drawing.has_tutti_frutti && stray_rows.show_at(at, *texture)))
            return false;
        const std::tuple key{texture->name(), at.is_masked(), check.reach.sees(at.face())};
        std::vector<int>& lines = found.try_emplace(key, MisdrawnLines{at}).first->second.lines;
        if (lines.empty() || lines.back() != at.line)
            lines.push_back(at.line);
        return true;
    });

    for (const auto& [key, walls] : found) {
        const auto& [name, is_masked, is_seen] = key;
        Finding& finding =
            is_masked
                ? check.report(medusa, MapObject::line, walls.lines,
                               "has {} as a see-through middle texture, and its patches share "
                               "columns, so {} draws noise and crawls; use a texture of one patch",
                               name, check.target.title)
                : report_tutti_frutti(check, walls);
        finding.objects.push_back(object("texture", name));
        if (!is_seen)
            finding.severity = Severity::note;
    }
}

constexpr const Rule* vanilla_wall_rules[] = {&medusa, &tutti_frutti};

} // namespace

const Checks vanilla_wall_checks{{"Doom: textures that vanilla misdraws", vanilla_wall_rules},
                                 check_vanilla_walls};

} // namespace mw::doom
