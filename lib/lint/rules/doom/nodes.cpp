#include "lint/rules/doom/checks.hpp"

#include "doom/blockmap.hpp"

#include <algorithm>
#include <utility>

// What a node builder adds to a map.
namespace mw::doom {
namespace {

constexpr Rule no_nodes{
    "no-nodes", Severity::error, "A map lacks the nodes, or the blockmap, that the target needs.",
    "The engine crashes or refuses the map. Save it with a node builder switched on. ZDoom builds "
    "both by itself, and the Boom ports the blockmap, though Woof needs the lump to be there."};

constexpr Rule nodes_unusable{
    "nodes-unusable", Severity::error, "The target cannot use a map's nodes.",
    "They name things that do not exist, as happens when a map is edited and its nodes are kept, "
    "or they are of a format that it cannot read. Vanilla reads classic nodes, with up to 32,768 "
    "segs. The ports add DeePBSP's, XNOD and ZNOD; dsda-doom 0.25 reads no XGLN. Build them "
    "again."};

constexpr Rule blockmap_unusable{
    "blockmap-unusable", Severity::error, "The target reads out of bounds in a map's BLOCKMAP.",
    "It names lines that do not exist, or is cut short; build it again. In vanilla no cell's list "
    "may start past word 32,767, so a map must not sprawl too far; a node builder that compresses "
    "the blockmap may be enough."};

constexpr Rule reject_too_short{
    "reject-too-short", Severity::warning, "A map's REJECT is too short for its sectors.",
    "Vanilla reads what follows it in memory, so monsters see the player by chance. The ports fill "
    "it with zeros. Have the node builder write a whole one, even of zeros."};

constexpr Rule map_lump_misplaced{
    "map-lump-misplaced", Severity::error, "A map's lumps are not in their usual order.",
    "All engines but ZDoom count them from the marker, and never look at their names. Take out "
    "what stands between them, or save the map again. It is a warning where the lump that is read "
    "instead does no harm beyond blinding monsters."};

constexpr LumpName lumps_by_position[] = {"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES",
                                          "SEGS",   "SSECTORS", "NODES",    "SECTORS",
                                          "REJECT", "BLOCKMAP"};

// Outside these sizes the ports build their own.
bool is_used_by_ports(const Lump& blockmap) {
    return blockmap.size() >= 8 && blockmap.size() < 131'072;
}

void check_nodes(MapCheck& check) {
    const std::string_view title = check.target.title;
    const NodeFormat format = node_format(check.found.lumps);
    if (format == NodeFormat::none)
        check.report(no_nodes, MapObject(),
                     "has no nodes, which {} needs; run a node builder on it", title);
    else if (format == NodeFormat::gl)
        check.report(nodes_unusable, MapObject(),
                     "has only GL nodes, which {} cannot read; build classic{} ones", title,
                     check.rules.reads_extended_nodes ? " or XNOD" : "");
    else if (format == NodeFormat::extended && !check.rules.reads_extended_nodes)
        check.report(nodes_unusable, MapObject(),
                     "has extended nodes, which {} cannot read; build classic ones", title);
    else if (check.node_damage)
        check.report(nodes_unusable, MapObject(),
                     "has nodes that do not fit it: {}; build them again", *check.node_damage);
    else if (check.tree.seg_on_no_side && !check.rules.reads_extended_nodes)
        check.report(nodes_unusable, MapObject(),
                     "has nodes that do not fit it: seg {} lies on neither side of its line; build "
                     "them again",
                     *check.tree.seg_on_no_side);
    else if (std::ssize(check.tree.segs) > check.rules.most_records)
        check
            .report(nodes_unusable, MapObject(),
                    "has {} segs and {} can number {}; cut it down or aim at a port",
                    check.tree.segs.size(), title, check.rules.most_records)
            .amount = check.tree.segs.size();
}

// Returns whether they are in order.
bool check_lump_order(MapCheck& check) {
    const std::span<const Lump> onward = check.found.lumps.onward.subspan(1);
    const auto [wanted, stray] =
        std::ranges::mismatch(lumps_by_position, onward, {}, {}, &Lump::name);
    if (wanted == std::end(lumps_by_position) || stray == onward.end())
        return true;
    const std::size_t last = std::size(lumps_by_position) - 1;
    const bool has_false_blockmap =
        !check.rules.builds_blockmap || (onward.size() > last && is_used_by_ports(onward[last]));
    const bool is_grave = (*wanted != "REJECT" && *wanted != "BLOCKMAP") || has_false_blockmap;
    if (!is_grave && (*wanted == "BLOCKMAP" || stray->size() == 0))
        return false;
    Finding& finding = check.report(
        map_lump_misplaced, MapObject(),
        "has {} where its {} should be, and {} finds a map's lumps by position; put them in order",
        stray->name, *wanted, check.target.title);
    finding.objects = {object("lump", *wanted), object("lump", stray->name)};
    finding.severity = error_if(is_grave);
    return false;
}

void check_blockmap(MapCheck& check) {
    const DoomRules& rules = check.found.mod->rules();
    const Lump* blockmap = check.found.lumps.find("BLOCKMAP");
    if (blockmap == nullptr || (blockmap->size() == 0 && !check.rules.builds_blockmap)) {
        const Quits quits = rules.quits_on.absent_blockmap;
        check
            .report(no_nodes, MapObject(),
                    "has no BLOCKMAP, which {} needs; run a node builder on it",
                    who_quits(quits, check.target))
            .severity = severity_of(quits);
        return;
    }
    if (check.rules.builds_blockmap && !is_used_by_ports(*blockmap))
        return;
    if (const std::size_t last = last_blockmap_offset(blockmap->bytes());
        std::cmp_greater(last, rules.limits.blockmap_offset))
        check
            .report(blockmap_unusable, MapObject(),
                    "has a BLOCKMAP with a list at word {}, and {} crashes past {}; make the map "
                    "span less, or aim at a port",
                    last, check.target.title, rules.limits.blockmap_offset)
            .amount = last;
    else if (const auto damage = blockmap_damage(blockmap->bytes(), check.map.lines.size()))
        check.report(blockmap_unusable, MapObject(),
                     "has a BLOCKMAP that {}, so {} reads out of bounds; build it again", *damage,
                     check.target.title);
}

void check_reject(MapCheck& check) {
    const std::size_t sectors = check.map.sectors.size();
    const std::size_t needed = (sectors * sectors + 7) / 8;
    const Lump* reject = check.found.lumps.find("REJECT");
    if (reject != nullptr && reject->size() < needed &&
        !check.found.mod->rules().release.pads_reject)
        check.report(reject_too_short, MapObject(),
                     "has a REJECT of {} bytes where {} are needed, so in {} monsters see by "
                     "chance; build it again",
                     reject->size(), needed, check.target.title);
}

void check_built_lumps(MapCheck& check) {
    if (check.rules.builds_nodes || check.map.format == MapFormat::udmf)
        return;
    check_nodes(check);
    if (node_format(check.found.lumps) == NodeFormat::none || !check_lump_order(check))
        return;
    check_blockmap(check);
    check_reject(check);
}

constexpr const Rule* node_rules[] = {&no_nodes, &nodes_unusable, &blockmap_unusable,
                                      &reject_too_short, &map_lump_misplaced};

} // namespace

const Checks node_checks{{"Doom: nodes, BLOCKMAP and REJECT", node_rules}, check_built_lumps};

} // namespace mw::doom
