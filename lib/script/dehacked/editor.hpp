#pragma once

#include "script/dehacked/keys.hpp"
#include "script/dehacked/patched.hpp"

namespace mw::script::dehacked {

enum class Block {
    thing,
    frame,
    pointer,
    sound,
    ammo,
    weapon,
    sprite,
    cheat,
    misc,
    text,
    // BEX's sections.
    strings,
    pars,
    code_pointers,
    helper,
    sprites,
    sounds,
    music,
};

// A piece of a line.
struct Phrase {
    std::string_view text;
    Place place;
};

// Gives the lines of one patch their effect on the tables, and reports those that have none.
class Editor {
public:
    explicit Editor(Patched& patched) : patched_(patched), dialect_(patched.dialect()) {}

    // Returns whether the engine takes the lines that follow.
    bool open(Block block, int number, Place place);
    // Whether the open block has such a key.
    bool has_key(std::string_view name) const;
    // A `key = value` line of the open block.
    void set(Phrase key, Phrase value);
    void set_action(int frame, Phrase name);
    void replace_text(std::string_view old_text, std::string_view new_text, Place place);
    void note_need(DoomStandard standard, std::string_view what, Place place);

private:
    bool is_in_table(std::string_view table, int number, int first, int last, Place place);
    doom::FrameInfo& frame_at(int number);
    const BlockKey* find_key(std::string_view name) const;
    void report_unknown(Phrase key);
    int number_in(Phrase value);
    int flags_in(Phrase value, std::string_view names);
    void vet(const BlockKey& key, int value, Place place);
    void give_action(int frame, const doom::CodePointer* action, Place place);
    void copy_action(Phrase value);
    void rename(Phrase key, Phrase value);

    Patched& patched_;
    const PatchDialect& dialect_;
    Block block_ = Block::misc;
    int number_ = 0;
    BlockKeys keys_;
};

} // namespace mw::script::dehacked
