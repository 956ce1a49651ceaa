#include "script/dehacked/editor.hpp"

#include "base/spelling.hpp"
#include "base/text.hpp"
#include "script/dehacked/prompts.hpp"
#include "script/dehacked/rules.hpp"
#include "script/dehacked/values.hpp"

#include <algorithm>
#include <climits>

namespace mw::script::dehacked {
namespace {

constexpr int last_ammo_type = 3;
constexpr int last_blood_colour = 8;
constexpr std::size_t sprite_letters = 4;
constexpr std::size_t most_sound_letters = 6;

using NameTable = std::map<int, std::string>;

std::optional<int> number_of(const NameTable& names, std::string_view name) {
    for (const auto& [number, known] : names)
        if (equal_ignoring_case(known, name))
            return number;
    return std::nullopt;
}

bool is_stock_track(std::string_view name) {
    return std::ranges::count(doom::stock_music(), to_upper(name)) > 0;
}

} // namespace

bool Editor::open(Block block, int number, Place place) {
    doom::Info& info = patched_.info;
    const auto last = [&](const auto& table) {
        return dialect_.reads_bex ? INT_MAX : table.rbegin()->first;
    };
    block_ = block;
    number_ = number;
    keys_.clear();
    switch (block) {
    case Block::thing:
        if (!is_in_table("thing", number, 1, last(info.things), place))
            return false;
        if (!doom::stock_info(false).things.contains(number))
            note_need(DoomStandard::boom, fmt::format("thing {}", number), place);
        keys_ = keys_of(info.things[number]);
        break;
    case Block::frame:
    case Block::pointer:
        if (!is_in_table("frame", number, 0, last(info.frames), place))
            return false;
        if (number >= doom::stock::frame_count)
            note_need(DoomStandard::boom, fmt::format("frame {}", number), place);
        if (block == Block::pointer)
            keys_ = {{"Codep Frame"}};
        else if (dialect_.is_dehacked_exe && number == doom::stock::frame_count - 1)
            keys_ = keys_of_last_frame(info.weapons.at(0));
        else
            keys_ = keys_of(frame_at(number));
        break;
    case Block::weapon:
        if (!is_in_table("weapon", number, 0, info.weapons.rbegin()->first, place))
            return false;
        keys_ = keys_of(info.weapons.at(number));
        break;
    case Block::ammo:
        keys_ = ammo_keys();
        return is_in_table("ammunition type", number, 0, last_ammo_type, place);
    case Block::misc:
        keys_ = misc_keys();
        break;
    case Block::sound:
        keys_ = sound_keys();
        break;
    default:
        break;
    }
    return true;
}

bool Editor::is_in_table(std::string_view table, int number, int first, int last, Place place) {
    if (number >= first && number <= last)
        return true;
    // The ports test no number but a frame's.
    const bool overruns = dialect_.reads_bex && last != INT_MAX;
    patched_.sources
        .report(number_out_of_range, overruns ? patched_.if_fatal() : Severity::warning, place,
                fmt::format("{} has no {} {}, as they go from {}{}, so it {}",
                            patched_.target.title, table, number, first,
                            last == INT_MAX ? "" : fmt::format(" to {}", last),
                            overruns ? "writes outside its table" : "skips this"))
        .objects = {object("number", number)};
    return false;
}

doom::FrameInfo& Editor::frame_at(int number) {
    while (patched_.frame_capacity <= number)
        patched_.frame_capacity *= 2;
    return patched_.info.frames.try_emplace(number, doom::FrameInfo{.next = number}).first->second;
}

const BlockKey* Editor::find_key(std::string_view name) const {
    for (const BlockKey& key : keys_)
        if (equal_ignoring_case(key.name, name))
            return &key;
    return nullptr;
}

bool Editor::has_key(std::string_view name) const {
    return find_key(name) != nullptr;
}

void Editor::set(Phrase key, Phrase value) {
    if (block_ >= Block::sprites)
        return rename(key, value);
    if (keys_.empty()) // Cheats, messages and the like.
        return;
    const BlockKey* known = find_key(key.text);
    if (known == nullptr)
        return report_unknown(key);
    if (known->standard != DoomStandard::vanilla && !dialect_.reads_bex) {
        patched_.sources.report(keyword_of_other_port, Severity::warning, key.place,
                                fmt::format("{} has no key {}, and skips the line",
                                            patched_.target.title, known->name));
        return note_need(known->standard, known->name, key.place);
    }
    if (block_ == Block::pointer)
        return copy_action(value);
    if (dialect_.names_sounds && known->name.ends_with(" sound") &&
        !leading_number(value.text, true))
        return;
    const int number =
        known->flag_names.empty() ? number_in(value) : flags_in(value, known->flag_names);
    note_need(known->standard, known->name, key.place);
    vet(*known, number, value.place);
    if (known->field != nullptr)
        patched_.edit(*known->field, number, value.place);
}

void Editor::report_unknown(Phrase key) {
    Sources& sources = patched_.sources;
    if (block_ == Block::frame && !has_key("Sprite number")) {
        sources
            .report(number_out_of_range, key.place,
                    fmt::format("frame {} lies past the end of the table as {} patches it, so "
                                "setting its {} makes the game quit; use another frame",
                                number_, patched_.target.title, key.text))
            .objects = {object("frame", number_), object("key", key.text)};
        return;
    }
    const bool is_meant = dialect_.is_forgiving || is_key_of_other_port(key.text);
    sources
        .report(is_meant ? keyword_of_other_port : states::unknown_key,
                is_meant ? Severity::note : Severity::warning, key.place,
                is_meant ? fmt::format("{} is another port's key, and is not checked", key.text)
                         : fmt::format(
                               "this block has no key {}, so the line is skipped{}", key.text,
                               sources.spend_hint() ? did_you_mean(key.text, keys_, &BlockKey::name)
                                                    : ""))
        .objects = {object("key", key.text)};
}

int Editor::number_in(Phrase value) {
    const auto number = leading_number(value.text, dialect_.reads_bex);
    const auto decimal = leading_number(value.text, false);
    const int taken = number ? number->value : 0;
    // Anything may follow a blank, and comments often do.
    const bool is_whole =
        number && (number->rest.empty() || number->rest.find_first_of(" \t#/;(") == 0);
    const bool is_octal =
        is_whole && decimal && decimal->rest == number->rest && decimal->value != taken;
    if (!is_whole || is_octal)
        patched_.sources.report(states::not_a_number, value.place,
                                fmt::format("{} takes \"{}\" for {}; write a decimal number{}",
                                            patched_.target.title, value.text, taken,
                                            is_octal ? " without a leading 0" : ""));
    return taken;
}

int Editor::flags_in(Phrase value, std::string_view names) {
    if (!dialect_.reads_bex || leading_number(value.text, true))
        return number_in(value);
    note_need(DoomStandard::boom, "a flag's name", value.place);
    int flags = 0;
    for (const std::string_view name : split_words(value.text, ",+| \t")) {
        if (name.starts_with('#') || name.starts_with("//"))
            break;
        const std::optional<int> flag = flag_named(name, names);
        flags |= flag.value_or(0);
        if (flag || dialect_.is_forgiving)
            continue;
        Place place = value.place;
        place.offset += name.data() - value.text.data();
        patched_.sources
            .report(undefined_name, Severity::warning, place,
                    fmt::format("there is no flag {}, so it adds nothing{}", name,
                                patched_.sources.spend_hint()
                                    ? did_you_mean(name, split_words(names, " /"))
                                    : ""))
            .objects = {object("name", name)};
    }
    return flags;
}

void Editor::vet(const BlockKey& key, int value, Place place) {
    const auto refuse = [&](Severity severity, std::string_view complaint) {
        patched_.sources
            .report(number_out_of_range, severity, place,
                    fmt::format("{} is {}, {}", key.name, value, complaint))
            .objects = {object("key", key.name)};
    };
    if ((key.name == "Infighting group" || key.name == "Splash group") && value < 0) {
        refuse(patched_.if_fatal(), "and the game quits at start-up unless it is 0 or more");
    } else if (key.name == "Blood color" && (value < 0 || value > last_blood_colour)) {
        refuse(Severity::warning, "and Woof quits at start-up unless it is from 0 to 8");
    } else if (key.name == "Ammo type" && value != doom::WeaponInfo::no_ammo &&
               (value < 0 || value > last_ammo_type)) {
        refuse(patched_.if_fatal(),
               "so the game reads outside its table; use 0 to 3, or 5 for none");
    } else if (key.name == "Ammo per shot") {
        patched_.weapons_with_own_cost.insert(number_);
    } else if (key.name == "BFG Cells/Shot") {
        patched_.bfg_cells = value;
        patched_.edit(patched_.info.weapons.at(doom::stock::bfg).ammo_per_shot, value, place);
    }
}

void Editor::give_action(int frame, const doom::CodePointer* action, Place place) {
    patched_.edit(frame_at(frame).action, action, place);
    if (action != nullptr)
        note_need(action->standard(), fmt::format("A_{}", action->name), place);
}

// It is the action that the other frame had before any patch.
void Editor::copy_action(Phrase value) {
    const int model = number_in(value);
    const std::map<int, doom::FrameInfo>& stock = patched_.stock().frames;
    if (!is_in_table("frame", model, 0, dialect_.reads_bex ? INT_MAX : stock.rbegin()->first,
                     value.place))
        return;
    frame_at(model);
    give_action(number_, stock.contains(model) ? stock.at(model).action : nullptr, value.place);
}

void Editor::set_action(int frame, Phrase name) {
    if (!is_in_table("frame", frame, 0, INT_MAX, name.place))
        return;
    frame_at(frame);
    const bool has_prefix = matches_wildcard("A_*", name.text);
    const doom::CodePointer* meant = doom::action_named(name.text.substr(has_prefix ? 2 : 0));
    const bool is_known = meant != nullptr && (!has_prefix || dialect_.is_forgiving);
    if (is_known || dialect_.is_forgiving || equal_ignoring_case(name.text, "NULL"))
        return give_action(frame, meant, name.place);
    std::string hint;
    if (meant != nullptr)
        hint = fmt::format("; write {}, as the game adds the A_ itself", meant->name);
    else if (patched_.sources.spend_hint())
        hint = did_you_mean(name.text, doom::all_actions(), &doom::CodePointer::name);
    patched_.sources
        .report(states::undefined_action, name.place,
                fmt::format("there is no action {}, so frame {} keeps the one that it had{}",
                            name.text, frame, hint))
        .objects = {object("frame", frame), object("action", name.text)};
}

void Editor::rename(Phrase key, Phrase value) {
    const bool is_sprite = block_ == Block::sprites;
    const std::string name =
        to_upper(value.text.substr(0, is_sprite ? sprite_letters : most_sound_letters));
    if (name.size() < (is_sprite ? sprite_letters : 1) ||
        value.text.find_first_not_of(" \t", name.size()) == name.size())
        patched_.sources.report(syntax_error, Severity::warning, value.place,
                                is_sprite ? "a sprite's name has four letters"
                                          : "this name has one to six letters, without DS or D_");
    if (name.size() < (is_sprite ? sprite_letters : 1))
        return;
    if (block_ == Block::music) {
        if (is_stock_track(key.text))
            return patched_.edit(patched_.music[to_upper(key.text)], name, value.place);
    } else {
        const doom::Info& stock = patched_.stock();
        std::optional<int> number = parse_number<int>(key.text);
        if (!number)
            number = number_of(is_sprite ? stock.sprites : stock.sounds, key.text);
        NameTable& names = is_sprite ? patched_.info.sprites : patched_.info.sounds;
        if (number >= 0)
            return patched_.edit(names[*number], name, value.place);
    }
    patched_.sources
        .report(undefined_name, Severity::warning, key.place,
                fmt::format("the game has nothing named {} to rename, so the line is skipped",
                            key.text))
        .objects = {object("name", key.text)};
}

// Any other text changes nothing that is checked.
void Editor::replace_text(std::string_view old_text, std::string_view new_text, Place place) {
    if (is_stock_prompt(old_text))
        patched_.prompts.insert_or_assign(std::string(old_text),
                                          Prompt{std::string(new_text), place});
    if (old_text.size() > most_sound_letters)
        return;
    const auto replace = [&](std::string& name, std::string_view letters) {
        // The ports skip a name that has been replaced once.
        if (!dialect_.reads_bex || !patched_.place_of(name))
            patched_.edit(name, to_upper(letters), place);
    };
    // Vanilla's loader compares letter for letter with what the program holds.
    const bool may_be_sprite =
        dialect_.reads_bex ? new_text.size() == sprite_letters : old_text == to_upper(old_text);
    const bool may_be_lump =
        dialect_.reads_bex ? new_text.size() <= most_sound_letters : old_text == to_lower(old_text);
    if (const auto sprite = number_of(patched_.stock().sprites, old_text); sprite && may_be_sprite)
        replace(patched_.info.sprites.at(*sprite), new_text.substr(0, sprite_letters));
    else if (const auto sound = number_of(patched_.stock().sounds, old_text); sound && may_be_lump)
        replace(patched_.info.sounds.at(*sound), new_text.substr(0, most_sound_letters));
    else if (is_stock_track(old_text) && may_be_lump)
        replace(patched_.music[to_upper(old_text)], new_text.substr(0, most_sound_letters));
}

void Editor::note_need(DoomStandard standard, std::string_view what, Place place) {
    if (standard <= patched_.least_standard)
        return;
    patched_.least_standard = standard;
    patched_.needed_by =
        fmt::format("{} at {}:{}", what, leaf_of(patched_.sources.origin(place.file).name()),
                    patched_.sources.line(place));
}

} // namespace mw::script::dehacked
