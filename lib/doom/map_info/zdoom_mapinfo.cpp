#include "doom/map_info/map_info.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "doom/level_number.hpp"
#include "doom/scripts.hpp"
#include "doom/tokens.hpp"

#include <set>
#include <utility>

// `map NAME "Title" { key = value ... }`, among blocks of other kinds. In Hexen's syntax there are
// no braces or equals signs, and a block runs to the next. ZDoom has hundreds of keys, and gains
// more, so only those that name something are read.
namespace mw::doom {
namespace {

const std::map<std::string_view, NameUse> mapinfo_name_keys{{"sky1", NameUse::sky},
                                                            {"sky2", NameUse::sky},
                                                            {"music", NameUse::music},
                                                            {"intermusic", NameUse::music},
                                                            {"titlemusic", NameUse::music},
                                                            {"finalemusic", NameUse::music},
                                                            {"intermissionmusic", NameUse::music},
                                                            {"exitpic", NameUse::other_picture},
                                                            {"enterpic", NameUse::other_picture},
                                                            {"titlepatch", NameUse::other_picture},
                                                            {"titlepage", NameUse::other_picture},
                                                            {"pic", NameUse::other_picture},
                                                            {"picname", NameUse::other_picture},
                                                            {"flat", NameUse::other_picture}};

// Those that can follow a block of Hexen's syntax.
const std::set<std::string_view> other_block_kinds{"clusterdef", "skill",        "gameinfo",
                                                   "doomednums", "intermission", "automap"};

const std::set<std::string_view> boss_action_keys{
    "map07special",    "baronspecial",   "cyberdemonspecial", "spidermastermindspecial",
    "minotaurspecial", "dsparilspecial", "ironlichspecial",   "specialaction"};

LumpName map_meant_by(std::string_view name) {
    const auto number = parse_number<int>(name);
    return number ? LevelNumber{{}, *number}.name() : LumpName::in_full(name);
}

class MapinfoReader {
public:
    MapinfoReader(std::span<const Wad> wads, MapInfo& info) : wads_(wads), info_(info) {}

    // Throws a SyntaxError.
    void read(const Lump& lump) {
        constexpr std::size_t most_files = 1000;
        if (!files_.insert(&lump).second)
            return;
        at_most(most_files, files_.size(), "included files", lump.origin());
        File file{lump, Tokens(bounded_text(lump.blob()), Tokens::Comments::semicolons_too)};
        while (const Token token = file.tokens.next()) {
            if (token.is('{'))
                file.braces.push_back(token.text);
            else if (token.is('}'))
                close_block(file, token);
            else if (token.kind == Token::Kind::word)
                read_word(file, token);
        }
        if (!file.braces.empty())
            throw SyntaxError{{&lump, file.braces.back()}, "this { is never closed"};
    }

private:
    struct File {
        const Lump& lump;
        Tokens tokens;
        std::vector<std::string_view> braces; // Those that are open.

        Written next() { return {&lump, tokens.next().text}; }
    };

    void close_block(File& file, const Token& brace) {
        if (file.braces.empty())
            throw SyntaxError{{&file.lump, brace.text}, "this } closes nothing"};
        file.braces.pop_back();
        if (file.braces.empty()) {
            entry_ = nullptr;
            is_in_episode_ = false;
        }
    }

    void read_word(File& file, const Token& token) {
        const std::string word = to_lower(token.text);
        if (file.braces.empty() && read_heading(file, word))
            return;
        if ((word == "optional" || word == "remove") && std::exchange(is_in_episode_, false))
            info_.episodes.pop_back();
        const bool has_equals = file.tokens.accept('=');
        if (entry_ != nullptr && boss_action_keys.contains(word))
            entry_->has_zdoom_boss_actions = true;
        const bool is_next = word == "next" || word == "secretnext" || word == "secret";
        if ((!is_next && !mapinfo_name_keys.contains(word)) || !(has_equals || token.starts_line))
            return;
        if (file.braces.empty())
            has_hexens_syntax_ = !has_equals;
        if (!has_equals && !has_hexens_syntax_)
            throw SyntaxError{{&file.lump, token.text}, fmt::format("expected = after {}", word)};
        if (is_next)
            read_next(file.next(), word != "next");
        else
            read_name(file.next(), word);
    }

    bool read_heading(File& file, const std::string& word) {
        if (word == "map") {
            const Written name = file.next();
            entry_ = &(info_.entries[map_meant_by(name.text)] = defaults_);
            entry_->map = name;
        } else if (word == "defaultmap" || word == "adddefaultmap" || word == "gamedefaults") {
            if (word == "defaultmap")
                defaults_ = {};
            entry_ = &defaults_;
        } else if (word == "episode") {
            info_.episodes.push_back(file.next());
            entry_ = nullptr;
        } else if (word == "clearepisodes") {
            info_.episodes.clear();
            info_.clears_episodes = true;
        } else if (word == "include") {
            include(file.lump, file.next());
        } else if (other_block_kinds.contains(word)) {
            entry_ = nullptr;
        } else {
            return false;
        }
        is_in_episode_ = word == "episode";
        return true;
    }

    void include(const Lump& includer, const Written& name) {
        const Lump* included = find_included(wads_, includer, name.text);
        if (included == nullptr)
            throw SyntaxError{name, fmt::format("there is no file {} to include", name.text)};
        read(*included);
    }

    void read_next(const Written& name, bool is_secret) {
        // EndGame1, EndPic and their kin are endings. A number is one of Hexen's warp numbers.
        const bool is_ending = to_lower(name.text).starts_with("end");
        if (entry_ == nullptr || name.text.empty() || parse_number<int>(name.text))
            return;
        if (!is_secret)
            entry_->ends_game = is_ending;
        if (!is_ending)
            (is_secret ? entry_->next_secret : entry_->next) = name;
    }

    void read_name(const Written& name, const std::string& key) {
        if (name.text.empty() || name.text.starts_with('$') || name.text.starts_with('-'))
            return; // A script, a word of LANGUAGE, or "-NOFLAT-".
        const NamedLump named{mapinfo_name_keys.at(key), name};
        if (entry_ != nullptr)
            entry_->names.insert_or_assign(key, named);
        else
            info_.names.push_back(named);
    }

    std::span<const Wad> wads_;
    MapInfo& info_;
    std::set<const Lump*> files_;
    LevelEntry defaults_;
    LevelEntry* entry_ = nullptr; // Null in a block of another kind.
    bool is_in_episode_ = false;
    bool has_hexens_syntax_ = false; // In which an ending has braces, but no equals signs.
};

} // namespace

void read_mapinfo(const Lump& lump, std::span<const Wad> wads, MapInfo& info) {
    try {
        MapinfoReader(wads, info).read(lump);
    } catch (const SyntaxError& error) {
        info.errors.push_back(error);
    }
}

} // namespace mw::doom
