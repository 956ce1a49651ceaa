#include "game/doomsday.hpp"

#include "base/text.hpp"
#include "script/ded/reader.hpp"

#include <algorithm>
#include <set>

namespace mw::doomsday {

namespace {

using script::ded::State;

constexpr std::size_t sprite_name_length = 4;

std::string_view usual_game(const DoomsdayPlugin& plugin) {
    return split_words(plugin.games)[0];
}

// The game that a file of this name is the root of, if any. Those named for a plug-in's folder hold
// what its games share, which for Doom 64 is everything.
std::string game_of_root(std::string_view file) {
    const std::string stem = to_lower(stem_of(file));
    for (const DoomsdayPlugin& plugin : doomsday_plugins())
        if (plugin.folder.ends_with('/' + stem + '/'))
            return std::string(usual_game(plugin));
    return doomsday_plugin_of(stem) != nullptr ? stem : "";
}

std::optional<ArchivedFile> find_game_root(const LoadOrder& files, std::string_view id) {
    for (const DoomsdayPlugin& plugin : doomsday_plugins()) {
        if (!id.empty() && doomsday_plugin_of(id) != &plugin)
            continue;
        const std::string_view shared = split_words(plugin.folder, "/").back();
        for (const std::string_view stem : {id, usual_game(plugin), shared})
            if (auto file = files.find(fmt::format("{}{}.ded", plugin.folder, stem)))
                return file;
    }
    return std::nullopt;
}

bool loads_by_itself(const Entry& entry) {
    const std::vector<std::string_view> parts = split_words(entry.name, "/");
    if (!has_extension(entry.name, ".ded"))
        return equal_ignoring_case(entry.name, "DD_DEFNS");
    return parts.size() == 1 || equal_ignoring_case(parts[parts.size() - 2], "auto") ||
           (parts.size() == 2 && equal_ignoring_case(parts[0], "defs"));
}

void require_known_game(std::string_view id) {
    if (id.empty() || doomsday_plugin_of(id) != nullptr)
        return;
    std::vector<std::string> ids;
    for (const DoomsdayPlugin& plugin : doomsday_plugins())
        for (const std::string_view known : split_words(plugin.games))
            ids.emplace_back(known);
    fail_usage("--game", "Doomsday has no game {}; its games are {}", id, listed(ids));
}

LoadedGame load_game(script::Sources& sources, std::span<const Blob> roots, const LoadOrder& base,
                     std::string id) {
    std::vector<Blob> files(roots.begin(), roots.end());
    if (game_of_root(files[0].origin().name()).empty())
        if (const std::optional<ArchivedFile> own = find_game_root(base, id))
            files.insert(files.begin(), own->read());

    LoadedGame game{.id = id.empty() ? game_of_root(files[0].origin().name()) : std::move(id)};
    for (Blob& file : files)
        read_ded(sources, sources.add_root(std::move(file)), game.id, game.definitions);
    game.plugin =
        game.id.empty() ? &likeliest_plugin(game.definitions) : doomsday_plugin_of(game.id);
    return game;
}

// What Doomsday would start from: a game's own root, or else each DD_DEFNS lump and each DED file
// that lies at the top, in defs/ or in a folder named auto.
std::vector<Blob> find_roots(const Archive& add_on, std::string_view id) {
    if (const std::optional<ArchivedFile> own = find_game_root(LoadOrder().with(add_on), id))
        return {own->read()};
    std::vector<Blob> roots;
    for (const Entry& entry : add_on.entries())
        if (loads_by_itself(entry))
            roots.push_back(add_on.read(entry));
    return roots;
}

} // namespace

std::optional<Mod> open_mod(const Archive& input, const ModOptions& options) {
    require_known_game(options.game);
    const bool is_loose = input.kind() == ArchiveKind::loose_file;
    const std::vector<Blob> roots =
        is_loose ? std::vector{read_file(input.path())} : find_roots(input, options.game);
    if (roots.empty())
        return std::nullopt;
    const LoadOrder base = open_base(options);
    const LoadOrder files = is_loose ? base : base.with(input);
    Mod mod{files, !SpriteLumps(base).empty(),
            script::Sources(is_loose ? script::FileSearch(files, input.path())
                                     : script::FileSearch(files))};
    mod.game = load_game(mod.sources, roots, base, options.game);
    return mod;
}

void Mod::check() {
    check_definitions(sources, game.definitions, *game.plugin);
    if (!has_game_art)
        return;
    const std::vector<bool> reached = reachable_states(game.definitions, *game.plugin);
    std::vector<int> shown;
    for (int state = 0; state < std::ssize(reached); ++state)
        if (reached[state] || !game.definitions.has_game)
            shown.push_back(state);
    SpriteLumps(files).check(sources, game.definitions, shown);
}

std::string Mod::summary() const {
    return fmt::format("{} states for {}", game.definitions.states.size(),
                       game.id.empty() ? game.plugin->title : game.id);
}

SpriteLumps::SpriteLumps(const LoadOrder& files)
    : SpriteLumps(std::vector<doom::Wad>(files.archives().begin(), files.archives().end())) {}

SpriteLumps::SpriteLumps(std::vector<doom::Wad> wads) : wads_(std::move(wads)) {
    for (const doom::Wad& wad : wads_) {
        for (const doom::Lump& lump : wad.lumps()) {
            const std::string_view name = lump.name.text();
            if (lump.section != doom::Section::sprites)
                continue;
            // A frame letter and an angle follow the name, and a second pair if it is mirrored.
            for (std::size_t at = sprite_name_length; at + 1 < name.size(); at += 2)
                if (const doom::Lump*& known =
                        frames_[{Name(name.substr(0, sprite_name_length)), name[at] - 'A'}];
                    known == nullptr || name[at + 1] == '0')
                    known = &lump;
        }
    }
}

const doom::Lump* SpriteLumps::find(std::string_view sprite, int frame) const {
    const auto found = frames_.find({Name(sprite), frame});
    return found == frames_.end() ? nullptr : found->second;
}

void SpriteLumps::check(script::Sources& sources, const script::ded::Definitions& definitions,
                        std::span<const int> states) const {
    struct Gap {
        const State* first_user = nullptr;
        std::set<std::string> pictures;
    };
    std::map<Name, Gap> gaps;
    for (const int number : states) {
        const State& state = definitions.states[number];
        if (number == script::ded::null_state || state.tics == 0 || state.sprite.text.empty() ||
            find(state.sprite.text, state.frame) != nullptr)
            continue;
        Gap& gap = gaps.try_emplace(Name(state.sprite.text), Gap{&state}).first->second;
        gap.pictures.insert(state.picture());
    }
    for (const auto& [sprite, gap] : gaps)
        sources
            .report(
                script::states::missing_sprite_frame, gap.first_user->sprite.place,
                fmt::format("no WAD has {}, so nothing is drawn; add the art or change state {}",
                            listed(std::vector(gap.pictures.begin(), gap.pictures.end()), 6),
                            gap.first_user->id.text))
            .objects = {object("sprite", sprite.text()), object("state", gap.first_user->id.text)};
}

} // namespace mw::doomsday
