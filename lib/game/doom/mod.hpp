#pragma once

#include "base/lazy.hpp"
#include "doom/map.hpp"
#include "doom/map_info/map_info.hpp"
#include "game/doom/sprite_table.hpp"
#include "game/doom/texture_set.hpp"
#include "script/dehacked/pictures.hpp"
#include "target/doom/games.hpp"

#include <memory>
#include <mutex>

namespace mw::doom {

class Mod;

struct FoundMap {
    LumpName name;    // As the game knows it.
    std::string path; // The name, after that of its WAD if the input holds several.
    Origin origin;
    MapLumps lumps;
    std::shared_ptr<const Mod> mod; // What it is played with.
};

// With the specials of its game. Throws as for its lumps.
Map read_map(const FoundMap& found);

// A WAD, and where it lies within the input; nowhere if it is the input.
struct PlacedWad {
    Wad wad;
    std::string path;
    std::optional<Blob> patch; // The DeHackEd file that goes with it.
};

// Files that a port loads together, and the maps that are played with them. It lives in a
// shared_ptr. Each part is loaded when first asked for, and any number of threads may ask.
class Mod : public std::enable_shared_from_this<Mod> {
public:
    struct Files {
        std::vector<Wad> base; // The game's data first.
        std::vector<Wad> own;
        std::vector<PlacedWad> with_maps; // Among `own` only if they hold more than maps.
        bool has_decohack = false;        // Sources of a patch, which DoomTools would compile.
        bool is_unbuilt = false;          // Only its maps could be read from its sources.
        std::vector<Blob> patches;        // DeHackEd's, beside the lumps.
    };

    // Without a `game`, the files tell which it is.
    Mod(Files files, const Target& target, const DoomGame* game = nullptr);

    const Target& target() const { return target_; }
    const DoomGame& game() const { return game_; }
    const DoomRules& rules() const { return rules_; }
    // In load order: the base's files, then its own.
    std::span<const Wad> wads() const { return wads_; }
    std::span<const Wad> base() const { return wads().first(base_count_); }
    std::span<const Wad> own() const { return wads().subspan(base_count_); }
    // Whether an IWAD is loaded, or a WAD that has all that one has for drawing.
    bool has_game_data() const;
    // Whether a name that is not loaded can be called unknown.
    bool knows_every_texture() const {
        return !is_unbuilt_ && (base_count_ > 0 || has_game_data());
    }
    bool is_unbuilt() const { return is_unbuilt_; }

    bool has_maps() const { return !with_maps_.empty(); }
    // Of a WAD's maps with one name, only the last is played.
    std::vector<FoundMap> maps() const;
    // Those of the last file of the base that has any: where a pack without maps can be seen.
    std::vector<FoundMap> base_maps() const;

    const TextureSet& textures() const { return loaded_textures().set; }
    // Lists and tables that are damaged, and were skipped.
    const Findings& texture_findings() const { return loaded_textures().findings; }

    const SpriteTable& sprites() const;
    // Whether those of a whole Doom are among them, so that any other can be called missing.
    bool knows_every_sprite() const;
    // What the lumps that its port reads say of the levels.
    const MapInfo& map_info() const;

    // The language in which it defines things that are not read, such as ZScript; or nothing.
    std::string_view unread_things() const;
    // The same files as another port would load them.
    std::shared_ptr<const Mod> in_port(const Target& other) const;
    const std::shared_ptr<const Mod>& in_vanilla() const;
    // Doom's tables after the DEHACKED lumps and the patches beside them.
    const script::dehacked::Patched& patches() const;
    // Whether any of those is not the base's.
    bool has_own_patches() const;
    std::span<const Blob> patch_files() const { return patch_files_; }
    const ThingKinds& things() const;
    // By DeHackEd's number, the things that can lead to a picture which the sprites lack.
    const std::map<int, script::dehacked::MissingPictures>& missing_pictures() const;
    // Whether, because of them, a map and things() no longer tell how it can be finished.
    bool patches_change_play() const;

private:
    struct Textures {
        Textures(std::vector<Wad> wads, const DoomRules& rules)
            : set(std::move(wads), rules, findings) {}

        Findings findings;
        TextureSet set;
    };

    const Textures& loaded_textures() const;
    void add_maps(const PlacedWad& placed, std::vector<FoundMap>& found) const;

    const Target& target_;
    const DoomGame& game_;
    DoomRules rules_;
    std::vector<Wad> wads_;
    std::size_t base_count_;
    std::vector<PlacedWad> with_maps_;
    bool has_decohack_;
    bool is_unbuilt_;
    mutable std::once_flag textures_loaded_;
    mutable std::optional<Textures> textures_;
    Lazy<SpriteTable> sprites_;
    Lazy<MapInfo> map_info_;
    Lazy<std::shared_ptr<const Mod>> in_vanilla_;
    std::vector<Blob> patch_files_;
    Lazy<script::dehacked::Patched> patches_;
    Lazy<ThingKinds> things_;
    Lazy<std::map<int, script::dehacked::MissingPictures>> missing_pictures_;
    Lazy<bool> patches_change_play_;
};

// Whether it is an IWAD, or has all that one has for drawing.
bool is_whole_game(const Wad& wad);

// As find_maps, but a PK3's damaged map files are skipped.
std::vector<MapLumps> readable_maps(const Wad& wad);

} // namespace mw::doom
