#include "merge_lumps.hpp"

namespace mw::wadtex {
namespace {

// The part of each lump that decides how textures look; the rest is for tints and power-ups.
constexpr std::size_t light_levels = 32;
constexpr std::pair<std::string_view, std::size_t> colouring_lumps[] = {
    {"PLAYPAL", palette_bytes}, {"COLORMAP", light_levels * sizeof(Remap)}};

Cargo cargo_of(std::size_t pack, const MapLumps& map) {
    Cargo cargo{pack, Section::global, map.name()};
    for (const Lump& lump : map.lumps)
        cargo.lumps.push_back(&lump);
    return cargo;
}

std::vector<Cargo> cargo_of(std::size_t place, const Pack& pack) {
    std::unordered_set<const Lump*> placed = patches_of(pack);
    std::vector<Cargo> all;
    std::map<std::pair<Section, LumpName>, std::size_t> places;
    const auto slot = [&](Section section, LumpName name) -> Cargo& {
        const auto [found, is_new] = places.try_emplace({section, name}, all.size());
        if (is_new)
            all.push_back({place, section, name});
        return all[found->second];
    };
    for (const MapLumps& map : find_maps(pack.wad)) {
        slot(Section::global, map.name()) = cargo_of(place, map);
        for (const Lump& lump : map.lumps)
            placed.insert(&lump);
    }
    for (const Lump& lump : pack.wad.lumps()) {
        const bool is_surface = lump.section == Section::flats || lump.section == Section::textures;
        if (!is_surface && lump.section != Section::marker && !is_table_lump(lump) &&
            !adds_up(lump) && !placed.contains(&lump))
            slot(lump.section, lump.name).lumps.push_back(&lump);
    }
    // Within one file a later map hides its namesake, but between files they clash.
    for (const Wad& wad : pack.map_files) {
        places.clear();
        for (const MapLumps& map : find_maps(wad))
            (slot(Section::global, map.name()) = cargo_of(place, map)).map_file = wad.origin();
    }
    return all;
}

// Empty lumps only divide a directory for the eye, so their number does not matter.
bool same_cargo(const Cargo& a, const Cargo& b) {
    const auto is_divider = [](const Cargo& cargo) {
        return !cargo.lumps.empty() && std::ranges::all_of(cargo.lumps, [](const Lump* lump) {
            return lump->bytes().empty();
        });
    };
    return (is_divider(a) && is_divider(b)) ||
           std::ranges::equal(a.lumps, b.lumps,
                              [](const Lump* x, const Lump* y) { return same_bytes(*x, *y); });
}

Change change_in(const Cargo& cargo, const Base& base) {
    const Lump* stock = find_lump(base.set.wads(), cargo.name, {cargo.section});
    const bool is_stock =
        stock != nullptr && cargo.lumps.size() == 1 && same_bytes(*stock, *cargo.lumps.front());
    return is_stock ? Change::unseen : Change::deliberate;
}

// If a pack recolours the game, every other pack has a say: it was drawn for the base's colours.
// Returns whether that is so.
bool add_palette_claims(const Base& base, std::size_t pack_count, LumpName name,
                        std::vector<Claim<Cargo>>& claims) {
    const auto* colouring =
        std::ranges::find_if(colouring_lumps, [&](const auto& lump) { return name == lump.first; });
    const Lump* stock = find_lump(base.set.wads(), name);
    if (colouring == std::end(colouring_lumps) || stock == nullptr)
        return false;
    const auto recolours = [&](const Claim<Cargo>& claim) {
        return claim.thing.lumps.back()->text().substr(0, colouring->second) !=
               stock->text().substr(0, colouring->second);
    };
    if (std::ranges::none_of(claims, recolours))
        return false;

    std::erase_if(claims, [](const Claim<Cargo>& claim) { return claim.change == Change::unseen; });
    for (std::size_t pack = 0; pack < pack_count; ++pack)
        if (std::ranges::count(claims, pack, &Claim<Cargo>::pack) == 0)
            claims.push_back({pack, Change::deliberate, {pack, Section::global, name}});
    return true;
}

void settle(const Base& base, std::size_t pack_count, std::vector<Claim<Cargo>> claims,
            OnClash policy, NameMint& mint, MergedLumps& merged) {
    const LumpName name = claims.front().thing.name;
    const bool is_palette = add_palette_claims(base, pack_count, name, claims);
    // A palette cannot go by two names, so renaming leaves the base's in force if any pack uses it.
    std::ranges::stable_sort(claims, {}, [&](const Claim<Cargo>& claim) {
        return std::pair(policy == OnClash::rename && !claim.thing.lumps.empty(), claim.pack);
    });
    const Verdict<Cargo> verdict = decide(claims, policy, same_cargo);
    merged.cargo.push_back(verdict.winner->thing);
    if (verdict.losers.empty())
        return;
    merged.clashes.push_back(clash_of(is_palette ? Clash::Kind::palette : Clash::Kind::lump,
                                      Surface::wall, name, verdict, [](const Claim<Cargo>& claim) {
                                          return Clash::Side{.pack = claim.pack,
                                                             .map_file = claim.thing.map_file};
                                      }));
    // Outside its section, since an engine quits on a sprite whose name it cannot take apart.
    if (policy == OnClash::rename)
        for (const Claim<Cargo>* loser : verdict.losers)
            merged.cargo.push_back({loser->pack, Section::global, mint.like(name),
                                    loser->thing.lumps, loser->thing.map_file});
}

} // namespace

bool adds_up(const Lump& lump) {
    return lump.section == Section::global && (lump.name == "TEXTURES" || lump.name == "ANIMDEFS");
}

MergedLumps merge_lumps(const Base& base, std::span<const Pack> packs, OnClash policy,
                        NameMint& mint) {
    std::map<Section, Claims<Cargo>> sections;
    for (std::size_t pack = 0; pack < packs.size(); ++pack)
        for (const Cargo& cargo : cargo_of(pack, packs[pack]))
            sections[cargo.section].on(cargo.name).push_back({pack, change_in(cargo, base), cargo});
    MergedLumps merged;
    for (const auto& section : sections)
        for (const auto& contest : section.second)
            settle(base, packs.size(), contest.second, policy, mint, merged);
    return merged;
}

} // namespace mw::wadtex
