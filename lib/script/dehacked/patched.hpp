#pragma once

#include "target/doom/info.hpp"
#include "text/sources.hpp"

#include <set>
#include <unordered_map>

// DeHackEd patches, with BEX, MBF21 and DSDHacked: edits to the tables of Doom's program.
namespace mw::script::dehacked {

// A new wording for one of the messages that the menu draws.
struct Prompt {
    std::string text;
    Place place;
};

// The game's tables once every patch has been read, and which line made each edit.
class Patched {
public:
    Patched(const Target& for_target, const DoomRules& with_rules);
    // Edits are known by the address of their field, which a move keeps and a copy would not.
    Patched(Patched&&) = default;

    const Target& target;
    const DoomRules rules;
    doom::Info info;
    Sources sources; // With what was found in reading them.
    Findings unread; // Patches that are no text at all.

    std::map<std::string, std::string> music; // The renamed tracks, by their stock names.
    std::map<std::string, Prompt> prompts;    // By the key or the old string that names each.
    std::set<int> weapons_with_own_cost;      // Those whose `Ammo per shot` is set.
    std::optional<int> bfg_cells;
    // The ports' table holds blank frames up to here, whether or not a heading names them.
    std::int64_t frame_capacity;

    // The least that runs the patches whole, and what first asks for it.
    DoomStandard least_standard = DoomStandard::vanilla;
    std::string needed_by;

    const PatchDialect& dialect() const { return rules.patches; }
    const doom::Info& stock() const { return doom::stock_info(dialect().reads_bex); }
    bool is_edited() const { return !edits_.empty(); }
    // `stock_name` and the result are without their D_.
    std::string music_name(std::string_view stock_name) const;

    // Where one of this object's fields was last given another value; nothing if it never was.
    template <typename Field>
    std::optional<Place> place_of(const Field& field) const {
        const auto found = edits_.find(&field);
        return found == edits_.end() ? std::nullopt : std::optional(found->second);
    }

    template <typename Field>
    void edit(Field& field, Field value, Place place) {
        if (field != value)
            edits_[&field] = place;
        field = std::move(value);
    }

    // A forgiving engine plays on where the others quit.
    Severity if_fatal() const {
        return dialect().is_forgiving ? Severity::warning : Severity::error;
    }

private:
    std::unordered_map<const void*, Place> edits_;
};

} // namespace mw::script::dehacked
