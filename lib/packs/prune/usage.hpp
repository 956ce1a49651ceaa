#pragma once

#include "doom/map_textures.hpp"
#include "game/doom/mod.hpp"
#include "packs/script_words.hpp"

#include <deque>
#include <set>

namespace mw::doom {

// Which textures, flats and patches of a load order are needed: those that maps, scripts and the
// game name, and all that those are made of or turn into. A name counts both as the target looks it
// up and as ZDoom does, since any pack may be played there.
class TextureUsage {
public:
    // `map_files` are loaded after the mod. `kept` are names that the user wants.
    TextureUsage(const Mod& mod, std::span<const Wad> map_files, const Names& kept);

    std::size_t maps() const { return maps_; }
    // The base and the mod, as the target reads them and as ZDoom does.
    const TextureSet& as_meant() const { return sets_[0]; }
    const TextureSet& in_zdoom() const { return sets_[1]; }

    bool needs(const Texture& texture) const { return reasons_.contains(key_of(texture)); }
    bool needs(const Lump& picture) const { return reasons_.contains({&picture, 0}); }
    bool needs(const AnimdefsEntry& entry) const {
        return played_.contains({entry.whole.data(), 0});
    }
    bool needs(const Animation& animation) const { return played_.contains(key_of(animation)); }
    bool needs(const Switch& pair) const { return played_.contains(key_of(pair)); }
    // Why a needed one is, if no map is sure to show it; otherwise nothing.
    std::string_view doubt_about(const Texture& texture) const {
        return reasons_.at(key_of(texture));
    }

private:
    // The same in every set: a lump, a place in a script, or a list and a name.
    using Key = std::pair<const void*, std::uint64_t>;

    // Textures of which any one needs the rest: an animation, or a switch.
    struct Sequence {
        Key key;
        std::vector<const Texture*> members;
    };

    static Key key_of(const Texture& texture);
    static Key key_of(const Animation& animation);
    static Key key_of(const Switch& pair);

    void load_sets(const Mod& mod, std::span<const Wad> map_files);
    void add_sequence(Sequence sequence, std::size_t starters, LumpName first);
    void add_sequences(const TextureSet& set);
    void need_name(LumpName name, std::span<const Surface> surfaces, const std::string& reason);
    void need(const Texture& texture, const std::string& reason);
    void need_key(Key key, const std::string& reason, LumpName name);
    void play(const Sequence& sequence, const std::string& reason);
    void need_what_maps_bring(std::span<const Wad> map_files);
    void need_words(const Mod& mod, std::span<const Wad> map_files);
    void need_what_is_no_surface();
    void settle();

    std::deque<TextureSet> sets_;
    std::size_t maps_ = 0;
    std::deque<Sequence> sequences_;
    std::multimap<Key, const Sequence*> started_by_;
    std::map<Key, std::string> reasons_;
    std::set<Key> played_;
    std::unordered_set<const Texture*> visited_;
    std::vector<std::pair<const Texture*, std::string>> waiting_;
};

} // namespace mw::doom
