#include "lint/least_target.hpp"

#include "doom/blockmap.hpp"
#include "game/doom/level_order.hpp"
#include "lint/doom_release.hpp"
#include "lint/rules/doom/checks.hpp"
#include "target/doom/standards.hpp"

#include <algorithm>
#include <utility>

namespace mw::lint {
namespace {

class Needs {
public:
    explicit Needs(const doom::Mod& mod) : mod_(mod), vanilla_(*mod.in_vanilla()) {}

    LeastTarget find() {
        for (const doom::FoundMap& found : mod_.maps())
            add_map(found);
        add(mod_.patches().least_standard, "{}", mod_.patches().needed_by);
        add_lumps();
        add_map_info();
        if (least_.standard == DoomStandard::vanilla)
            add_what_only_vanilla_quits_on();
        return least_;
    }

private:
    using enum DoomStandard;

    template <typename... Args>
    void add(DoomStandard standard, fmt::format_string<Args...> feature, const Args&... args) {
        if (standard > least_.standard)
            least_ = {standard, fmt::vformat(feature, fmt::make_format_args(args...))};
    }

    void add_map(const doom::FoundMap& found) try {
        if (found.lumps.format == doom::MapFormat::udmf)
            return add(zdoom, "the UDMF map {}", found.name);
        if (found.lumps.format == doom::MapFormat::hexen) {
            // dsda-doom plays such a map, but runs none of its scripts.
            const bool plays =
                !mod_.rules().maps.reads_udmf && mod_.rules().maps.reads_hexen_format;
            return add(plays ? mbf21 : zdoom, "the Hexen-format map {}", found.name);
        }
        const doom::Map map = read_map(found);
        if (map.special_set == doom::SpecialSet::doom)
            add_numbers(map, found.name);
        add_sizes(map, found);
    } catch (const Error&) {
        // The check of that map reports it.
    }

    void add_numbers(const doom::Map& map, doom::LumpName name) {
        for (const doom::Linedef& line : map.lines) {
            add(doom::standard_of_line_special(line.special.number), "line special {} in {}",
                line.special.number, name);
            add(doom::standard_of_line_flags(line.flags), "a line flag in {}", name);
        }
        for (const doom::Sector& sector : map.sectors)
            add(doom::standard_of_sector_special(sector.special), "sector special {} in {}",
                sector.special, name);
        for (const doom::Thing& thing : map.things)
            if (const DoomStandard standard = doom::standard_of_thing(thing.type);
                standard > least_.standard && vanilla_.things().find(thing.type) == nullptr)
                add(standard, "thing type {} in {}", static_cast<std::int16_t>(thing.type), name);
    }

    void add_sizes(const doom::Map& map, const doom::FoundMap& found) {
        const DoomRules& rules = vanilla_.rules();
        const doom::NodeFormat nodes = node_format(found.lumps);
        const doom::Lump* blockmap = found.lumps.find("BLOCKMAP");
        if (nodes == doom::NodeFormat::none || nodes == doom::NodeFormat::gl)
            add(zdoom, "the lack of nodes in {}", found.name);
        if (nodes == doom::NodeFormat::extended)
            add(boom, "the extended nodes of {}", found.name);
        if (blockmap == nullptr || blockmap->size() == 0 ||
            std::cmp_greater(doom::last_blockmap_offset(blockmap->bytes()),
                             rules.limits.blockmap_offset))
            add(boom, "the BLOCKMAP of {}", found.name);
        if (std::max({std::ssize(map.vertices), std::ssize(map.lines), std::ssize(map.sides)}) >
            rules.maps.most_records)
            add(boom, "the size of {}", found.name);
        if (count_scrollers(map, mod_.game()) > rules.limits.scrollers)
            add(boom, "the number of scrollers in {}", found.name);
    }

    void add_lumps() {
        const auto add_if_there = [&](DoomStandard standard, doom::LumpName name) {
            if (find_lump(mod_.own(), name, {doom::Section::global}) != nullptr)
                add(standard, "the {} lump", name);
        };
        for (const doom::LumpName name : {"ANIMATED", "SWITCHES"})
            add_if_there(boom, name);
        // Mods for other ports often bring such lumps as an extra.
        if (mod_.rules().standard == zdoom) {
            for (const doom::LumpName name : {"ZSCRIPT", "DECORATE", "TEXTURES"})
                add_if_there(zdoom, name);
            for (const doom::Wad& wad : mod_.own())
                if (wad.is_pk3() || wad.find("TX_START") != nullptr)
                    add(zdoom, "its {}", wad.is_pk3() ? "being a PK3" : "TX_ textures");
        }
    }

    // Titles and music are not missed, but another sky or another order of levels is.
    void add_map_info() {
        for (const auto& [map, entry] : mod_.map_info().entries) {
            const auto next = next_level(mod_, map, doom::LevelExit::normal);
            const auto usual = next_level(vanilla_, map, doom::LevelExit::normal);
            const bool is_rerouted =
                next && next->named_at != nullptr && (!usual || usual->map != next->map);
            if (is_rerouted || sky_of(mod_, map) != sky_of(vanilla_, map) ||
                (entry.boss_actions && !entry.boss_actions->empty()))
                add(entry.is_umapinfos ? boom : zdoom, "the entry for {} in {}", map,
                    entry.map.lump->name);
        }
    }

    void add_what_only_vanilla_quits_on() {
        const Findings in_vanilla = check_doom_release(vanilla_);
        if (!has_errors(in_vanilla))
            return;
        const Findings in_target = check_doom_release(*mod_.in_port(target_of(Port::mbf21)));
        for (const Finding& finding : in_vanilla)
            if (finding.severity == Severity::error &&
                std::ranges::none_of(in_target, [&](const Finding& other) {
                    return other.severity == Severity::error && other.rule == finding.rule;
                }))
                add(boom, "{} ({})",
                    Path(finding.origin.entry.empty() ? finding.origin.file : finding.origin.entry)
                        .filename()
                        .string(),
                    finding.rule->name);
    }

    const doom::Mod& mod_;
    const doom::Mod& vanilla_;
    LeastTarget least_;
};

} // namespace

LeastTarget least_target(const doom::Mod& mod) {
    return Needs(mod).find();
}

} // namespace mw::lint
