#include "packs/diff.hpp"

#include <set>

namespace mw::doom {
namespace {

constexpr const Rule* all_diff_rules[] = {&packs_differ};

Difference::Kind kind_of_change(bool was_there, bool is_there) {
    if (was_there == is_there)
        return Difference::Kind::changed;
    return is_there ? Difference::Kind::added : Difference::Kind::removed;
}

std::set<LumpName> names_in(const TextureSet& before, const TextureSet& after, Surface surface) {
    std::set<LumpName> names;
    for (const TextureSet* set : {&before, &after})
        for (const Texture& texture : set->table(surface))
            names.insert(texture.name());
    return names;
}

// A working animation or switch.
struct Behaviour {
    Names names;
    Look look;

    bool operator==(const Behaviour& other) const {
        return names == other.names && look.tics == other.look.tics;
    }
};

// By kind and first name.
using Behaviours = std::map<std::pair<std::string_view, LumpName>, Behaviour>;

Behaviour behaviour_of(const TextureSet& set, Surface surface, const Names& names, int tics) {
    Behaviour behaviour{names, {.tics = tics}};
    for (const LumpName name : names)
        behaviour.look.frames.push_back(set.in_table(surface, name));
    return behaviour;
}

Behaviours behaviours_in(const TextureSet& set) {
    Behaviours behaviours;
    for (const Animation& animation : set.animations())
        if (const Names frames = frames_in(set, animation); !frames.empty())
            behaviours[{"animation", animation.first}] =
                behaviour_of(set, animation.surface, frames, animation.tics);
    for (const Switch& pair : set.switches())
        if (set.texture(pair.off) != nullptr)
            behaviours.insert(
                {{"switch", pair.off}, behaviour_of(set, Surface::wall, {pair.off, pair.on}, 0)});
    for (const AnimdefsFile& file : set.animdefs_files())
        for (const AnimdefsEntry& entry : file.entries) {
            Behaviour played{.look = {frames_in(set, entry), entry.tics}};
            for (const Texture* frame : played.look.frames)
                played.names.push_back(frame->name());
            if (played.names.size() > 1)
                behaviours[{"animation", played.names.front()}] = played;
        }
    return behaviours;
}

void compare_behaviours(const Behaviours& before, const Behaviours& after,
                        std::vector<Difference>& differences) {
    Behaviours both = before;
    both.insert(after.begin(), after.end());
    for (const auto& [key, behaviour] : both) {
        const bool was_there = before.contains(key);
        const bool is_there = after.contains(key);
        if (!was_there || !is_there || after.at(key) != behaviour)
            differences.push_back({kind_of_change(was_there, is_there), key.first, key.second,
                                   was_there ? before.at(key).look : Look(),
                                   is_there ? after.at(key).look : Look()});
    }
}

} // namespace

const Rule packs_differ{"packs-differ", Severity::error, "Two packs show different things.",
                        "Pixels count, and not how a texture is put together from patches."};

const RuleGroup diff_rules{"Doom: comparing packs", all_diff_rules};

std::string_view name_of(Difference::Kind kind) {
    constexpr std::string_view names[] = {"added", "removed", "changed"};
    return names[static_cast<int>(kind)];
}

PackDiff diff_packs(const TextureSet& before, const TextureSet& after) {
    PackDiff diff;
    for (const Surface surface : both_surfaces) {
        for (const LumpName name : names_in(before, after, surface)) {
            const Texture* was = before.in_table(surface, name);
            const Texture* is = after.in_table(surface, name);
            if (was != nullptr && is != nullptr && after.painter().same_look(*was, *is))
                ++diff.unchanged;
            else
                diff.differences.push_back({kind_of_change(was != nullptr, is != nullptr),
                                            name_of(surface),
                                            name,
                                            {{was}},
                                            {{is}}});
        }
    }
    compare_behaviours(behaviours_in(before), behaviours_in(after), diff.differences);
    if (before.has_palette() && after.has_palette() && before.palette() != after.palette())
        diff.differences.push_back({Difference::Kind::changed,
                                    "palette",
                                    "PLAYPAL",
                                    {.palette = &before.palette()},
                                    {.palette = &after.palette()}});
    return diff;
}

} // namespace mw::doom
