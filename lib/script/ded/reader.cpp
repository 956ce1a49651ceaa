#include "script/ded/reader.hpp"

#include "base/spelling.hpp"
#include "script/ded/entries.hpp"

#include <algorithm>
#include <utility>

namespace mw::script::ded {
namespace {

constexpr int deepest_include = 30;
constexpr int deepest_values = 64;
constexpr int frame_bits = 0x7FFF; // The next asks for full brightness.

// The first word of each type of block that says nothing about states. Only its braces are checked.
constexpr std::string_view other_blocks[] = {
    "Flag",   "Episode",   "Light",  "Material",   "Model",     "Sound",  "Music",
    "Sky",    "Map",       "Text",   "Texture",    "Composite", "Detail", "Reflection",
    "Finale", "Generator", "InFine", "Decoration", "Group",     "Line",   "Sector"};

constexpr std::string_view state_keys[] = {"ID",     "Sprite",     "Frame",  "Tics",
                                           "Action", "Next state", "Flags",  "Misc1",
                                           "Misc2",  "Misc3",      "Execute"};

constexpr std::string_view other_thing_keys[] = {
    "DoomEd number", "Name",          "See sound",   "Attack sound", "Pain sound", "Death sound",
    "Active sound",  "Reaction time", "Pain chance", "Spawn health", "Speed",      "Radius",
    "Height",        "Mass",          "Damage",      "Flags",        "Flags2",     "Flags3",
    "Misc1",         "Misc2",         "Misc3",       "Misc4",        "On touch",   "On death"};

// Its place in `words`, ignoring case, or their count.
std::size_t place_among(std::span<const std::string_view> words, std::string_view word) {
    return std::ranges::find_if(words,
                                [&](auto other) { return equal_ignoring_case(other, word); }) -
           words.begin();
}

bool is_one_of(std::span<const std::string_view> words, std::string_view word) {
    return place_among(words, word) < words.size();
}

class FileReader {
public:
    FileReader(Sources& sources, FileId file, std::string_view game, Definitions& definitions,
               int depth)
        : sources_(sources), file_(file), game_(game), all_(definitions), depth_(depth),
          in_(sources, file) {}

    void read() {
        while (in_.peek().kind != Token::Kind::end) {
            copies_ = in_.accept("Copy") || in_.accept("*");
            const Token word = in_.take();
            if (word.is("SkipIf")) {
                if (condition_holds())
                    return;
            } else if (word.is(";") || read_statement(word)) {
                is_astray_ = is_astray_ && word.is(";");
            } else if (!std::exchange(is_astray_, true)) {
                sources_.report(states::stray_text, word.place,
                                fmt::format("{} starts no block, so Doomsday skips it and what "
                                            "follows, up to the next that does",
                                            word.text.substr(0, 40)));
            }
        }
    }

private:
    bool read_statement(const Token& word) {
        if (word.kind != Token::Kind::word || in_.peek().is("="))
            return false;
        if (word.is("Include") || word.is("IncludeIf"))
            read_include(word);
        else if (word.is("ModelPath"))
            in_.string_after(word.text, word.place);
        else if (word.is("Header"))
            read_block(word, [&](const Key& key) { read_header_entry(key); });
        else if (word.is("Sprite"))
            read_block(word, [&](const Key& key) { read_sprite_entry(key); });
        else if (word.is("Values"))
            read_block(word, [&](const Key& key) { read_value(key, "", 1); });
        else if (word.is("State"))
            read_definition(word, all_.states, last_state_, &Definitions::state_number);
        else if (word.is("Thing") || word.is("Mobj"))
            read_definition(word, all_.things, last_thing_, &Definitions::thing_number);
        else if (is_one_of(other_blocks, word.text))
            skip_other_block(word);
        else
            return false;
        return true;
    }

    bool condition_holds() {
        const bool negated = in_.accept("Not");
        return equal_ignoring_case(in_.take().text, game_) != negated;
    }

    std::optional<FoundFile> find_beside(const std::string& name) {
        const Origin& origin = sources_.origin(file_);
        if (std::error_code ignored;
            Path(name).is_absolute() && is_regular_file(Path(name), ignored))
            return FoundFile(name, name);
        const std::string in_archive = (Path(origin.entry).parent_path() / tidy_path(name))
                                           .lexically_normal()
                                           .generic_string();
        std::optional<FoundFile> file =
            origin.entry.empty() ? sources_.search().find_beside(origin.file, name) : std::nullopt;
        return file ? file : sources_.search().find(in_archive);
    }

    void read_include(const Token& word) {
        const bool wanted = word.is("Include") || condition_holds();
        const std::optional<Text> name = in_.string_after(word.text, word.place);
        if (!name || !wanted)
            return;
        const std::optional<FoundFile> found = find_beside(name->text);
        if (!found)
            sources_
                .report(missing_include, Severity::warning, name->place,
                        fmt::format("there is no file {} beside this one, so Doomsday goes on "
                                    "without it",
                                    name->text))
                .objects = {object("file", name->text)};
        else if (depth_ == deepest_include)
            sources_
                .report(script_too_large, name->place,
                        fmt::format("Doomsday nests includes only {} deep", deepest_include))
                .objects = {object("limit", "includes")};
        else if (const std::optional<FileId> file = sources_.include(*found, name->place))
            FileReader(sources_, *file, game_, all_, depth_ + 1).read();
    }

    bool open_block(const Token& type) {
        if (in_.accept("{"))
            return true;
        sources_.report(syntax_error, type.place,
                        fmt::format("{} needs a brace after it", type.text));
        return false;
    }

    void read_block(const Token& type, const std::function<void(const Key&)>& read_entry) {
        if (open_block(type))
            in_.read_entries(type.place, read_entry);
    }

    void skip_other_block(const Token& type) {
        constexpr int longest_rest = 6; // As in: Map Info Mods "MAP01" if not custom
        for (int words = 0; words < longest_rest && in_.peek().kind != Token::Kind::mark; ++words)
            in_.take();
        if (open_block(type))
            in_.skip_block(type.place);
    }

    void refuse(const Key& key, std::string_view type, std::span<const std::string_view> known) {
        sources_
            .report(states::unknown_key, key.place,
                    fmt::format("{} has no key {}, so Doomsday stops loading{}", type, key.name,
                                sources_.spend_hint() ? did_you_mean(key.name, known) : ""))
            .objects = {object("key", key.name)};
        in_.skip_value(key);
    }

    void read_header_entry(const Key& key) {
        if (key.is("Version"))
            in_.set_version(in_.integer(key));
        else
            in_.skip_value(key);
    }

    void read_sprite_entry(const Key& key) {
        if (key.is("ID"))
            all_.sprites.emplace(in_.string(key).text);
        else
            refuse(key, "Sprite", {});
    }

    void read_value(const Key& key, const std::string& above, int depth) {
        const std::string path = above + key.name;
        if (!key.opens_block) {
            all_.values.insert_or_assign(Name(path), in_.string(key));
        } else if (constexpr std::size_t longest_path = 1024;
                   depth < deepest_values && path.size() < longest_path) {
            in_.read_entries(key.place,
                             [&](const Key& inner) { read_value(inner, path + '|', depth + 1); });
        } else {
            sources_.report(script_too_large, key.place, "these Values nest too deep to be read")
                .objects = {object("limit", "nesting")};
            in_.skip_value(key);
        }
    }

    void read_entry(State& state, const Key& key) {
        if (key.is("Sprite"))
            state.sprite = in_.string(key);
        else if (key.is("Frame"))
            state.frame = in_.integer(key) & frame_bits;
        else if (key.is("Tics"))
            state.tics = in_.integer(key);
        else if (key.is("Action"))
            state.action = in_.string(key);
        else if (key.is("Next state"))
            state.next = in_.string(key);
        else if (key.is("Misc1"))
            state.misc1 = in_.integer(key);
        else if (key.is("Misc2"))
            state.misc2 = in_.integer(key);
        else if (is_one_of(state_keys, key.name))
            in_.skip_value(key);
        else
            refuse(key, "State", state_keys);
    }

    void read_entry(Thing& thing, const Key& key) {
        if (const std::size_t slot = place_among(thing_state_keys, key.name);
            slot < thing.states.size()) {
            thing.states[slot] = in_.string(key);
        } else if (is_one_of(other_thing_keys, key.name)) {
            in_.skip_value(key);
        } else {
            std::vector known(std::begin(thing_state_keys), std::end(thing_state_keys));
            known.insert(known.end(), std::begin(other_thing_keys), std::end(other_thing_keys));
            refuse(key, "Thing", known);
        }
    }

    using FindNumber = std::optional<int> (Definitions::*)(std::string_view) const;

    template <typename Definition>
    void read_definition(const Token& type, std::vector<Definition>& table, Definition& last,
                         FindNumber find_number) {
        if (in_.accept("Mods"))
            return read_mods(type, table, last, find_number);
        if (!open_block(type))
            return;
        if (!copies_)
            last = {};
        last.id = {"", type.place};
        in_.read_entries(type.place, [&](const Key& key) {
            if (key.is("ID"))
                last.id = in_.string(key);
            else
                read_entry(last, key);
        });
        if (!last.id.text.empty())
            all_.add(last);
    }

    template <typename Definition>
    void read_mods(const Token& type, std::vector<Definition>& table, Definition& last,
                   FindNumber find_number) {
        if (copies_)
            sources_.report(syntax_error, type.place, "a block cannot have both Copy and Mods");
        const std::optional<Text> id = in_.string_after("Mods", type.place);
        if (!id && in_.peek().kind == Token::Kind::word)
            in_.take();
        const std::optional<int> number = id ? (all_.*find_number)(id->text) : std::nullopt;
        if (id && !number)
            sources_
                .report(mods_without_target, id->place,
                        fmt::format("there is no {} {} to modify, so the block is discarded{}",
                                    type.text, id->text, all_.has_game ? "" : without_game_hint))
                .objects = {object(to_lower(type.text), id->text)};
        Definition discarded;
        Definition& edited = number ? table[*number] : discarded;
        read_block(type, [&](const Key& key) {
            if (!key.is("ID"))
                return read_entry(edited, key);
            sources_.report(syntax_error, key.place, "a block with Mods cannot change its ID");
            in_.skip_value(key);
        });
        if (number)
            last = edited;
    }

    Sources& sources_;
    FileId file_;
    std::string_view game_;
    Definitions& all_;
    int depth_;
    EntryReader in_;
    bool copies_ = false;    // Whether Copy stood before the present block.
    bool is_astray_ = false; // Only the first of a run of stray words is reported.
    State last_state_;
    Thing last_thing_;
};

} // namespace

void read_ded(Sources& sources, FileId root, std::string_view game, Definitions& definitions) {
    FileReader(sources, root, game, definitions, 1).read();
}

} // namespace mw::script::ded
