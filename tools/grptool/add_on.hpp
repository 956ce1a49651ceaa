#pragma once

#include "cli/arguments.hpp"
#include "game/actors.hpp"
#include "game/definitions.hpp"

#include <set>
#include <unordered_set>

// An add-on over its base, and the parts of `check` that look at it.
namespace mw::grptool {

class AddOn {
public:
    AddOn(Archive own, const LoadOrder& base, const Target& target, Findings& findings);

    const Archive& own() const { return own_; }
    const LoadOrder& base() const { return base_; }
    const LoadOrder& files() const { return files_; }
    const Target& target() const { return target_; }

    // Whether the game's data is at hand: as a base, or because the add-on is a whole game.
    bool has_game() const { return has_game_; }
    // Whether a file that was not found could still be one of the game's.
    bool may_be_in_game(std::string_view name) const;
    bool owns(const Origin& file) const { return origins_.contains(file.describe()); }

private:
    Archive own_;
    LoadOrder base_;
    LoadOrder files_;
    const Target& target_;
    bool has_game_;
    std::unordered_set<std::string> origins_;
};

// What the CON and DEF scripts came to.
struct Scripts {
    std::optional<build::GameScript> game;
    build::Definitions definitions;
    std::unordered_set<Name> used;      // The scripts themselves, and every file that they name.
    bool complete = true;               // No script is missing that would name further files.
    std::vector<std::string> unchecked; // Names that only the game's data could settle.
};

// The tiles that the game would have. Where only its data could tell, a tile is taken to be there.
struct Art {
    build::TileSet tiles;
    build::TileSet stock;
};

Scripts check_scripts(const AddOn& add_on, Findings& findings);
Art check_art(const AddOn& add_on, const Scripts& scripts, Findings& findings);
void check_actors(const AddOn& add_on, const Scripts& scripts, const Art& art, Findings& findings);
void check_files(const AddOn& add_on, const Scripts& scripts, Findings& findings);

// "tiles 3-5, 9".
std::string ranges_of(const std::set<int>& tiles);

extern const Rule actor_without_art;

std::vector<const Rule*> art_rules();
std::vector<const Rule*> file_rules();

} // namespace mw::grptool
