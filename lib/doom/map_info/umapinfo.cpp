#include "doom/map_info/map_info.hpp"

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "doom/level_number.hpp"
#include "doom/map_info/umapinfo_scanner.hpp"
#include "target/doom/actor_names.hpp"
#include "target/doom/levels.hpp"

#include <algorithm>
#include <utility>

// Any number of `map NAME { key = value, value ... }`. The ports quit at the first departure.
namespace mw::doom {
namespace {

const std::map<std::string_view, NameUse> umapinfo_name_keys{
    {"skytexture", NameUse::sky},         {"music", NameUse::music},
    {"intermusic", NameUse::music},       {"exitpic", NameUse::exit_picture},
    {"enterpic", NameUse::enter_picture}, {"endpic", NameUse::end_picture},
    {"levelpic", NameUse::level_picture}, {"interbackdrop", NameUse::other_picture}};

class UmapinfoReader {
public:
    UmapinfoReader(const Lump& lump, UmapinfoDialect dialect, MapInfo& info)
        : lump_(lump), dialect_(dialect), info_(info), rest_(bounded_text(lump.blob())) {}

    // Throws a SyntaxError.
    void read() {
        constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
        if (rest_.starts_with(byte_order_mark)) {
            if (!dialect_.takes_any_name)
                stop(rest_.substr(0, 0), "it starts with a byte-order mark; save it without one");
            rest_.remove_prefix(byte_order_mark.size());
        }
        for (next(); ahead_.kind != Kind::end;)
            read_entry();
    }

private:
    using Kind = UmapinfoToken::Kind;

    [[noreturn]] void stop(std::string_view at, std::string message) const {
        throw SyntaxError{{&lump_, at}, std::move(message)};
    }

    [[noreturn]] void stop_for_want_of(std::string_view wanted) const {
        constexpr std::size_t longest_shown = 32;
        const std::string_view quote = ahead_.kind == Kind::string ? "\"" : "";
        stop(ahead_.text,
             fmt::format("expected {0} but found {1}{2}{1}", wanted, quote,
                         ahead_.kind == Kind::end ? "the end"
                                                  : ahead_.text.substr(0, longest_shown)));
    }

    UmapinfoToken next() { return std::exchange(ahead_, scan_umapinfo(rest_)); }

    UmapinfoToken expect(Kind kind, std::string_view wanted) {
        if (ahead_.kind != kind)
            stop_for_want_of(wanted);
        return next();
    }

    bool accept(char symbol) { return ahead_.is(symbol) && next().is(symbol); }

    void expect(char symbol) {
        if (!accept(symbol))
            stop_for_want_of({&symbol, 1});
    }

    bool accept(std::string_view word) {
        return ahead_.kind == Kind::word && equal_ignoring_case(ahead_.text, word) &&
               next().kind == Kind::word;
    }

    Written string() { return {&lump_, expect(Kind::string, "a text in double quotes").text}; }

    bool boolean() {
        return equal_ignoring_case(expect(Kind::boolean, "true or false").text, "true");
    }

    int integer() { return value_of(expect(Kind::integer, "a whole number")); }

    Written lump_name() {
        const Written name = string();
        if (name.text.size() > lump_name_length && !dialect_.takes_any_name)
            stop(name.text, fmt::format("{} has more than the {} letters of a lump's name",
                                        name.text, lump_name_length));
        return name;
    }

    Written checked_map_name(Written name) const {
        const auto number = level_number(name.name());
        if (!dialect_.takes_any_name &&
            !(number && (number->episode ? dialect_.takes_episodes : dialect_.takes_map_numbers)))
            stop(name.text, fmt::format("\"{}\" is not a name of this game's maps, as {} is",
                                        name.text, dialect_.takes_map_numbers ? "MAP01" : "E1M1"));
        return name;
    }

    void read_entry() {
        if (!accept("map"))
            stop_for_want_of("MAP");
        LevelEntry entry{.map = checked_map_name({&lump_, expect(Kind::word, "a map's name").text}),
                         .is_umapinfos = true};
        expect('{');
        while (!accept('}')) {
            const std::string key = to_lower(expect(Kind::word, "a key or }").text);
            expect('=');
            read_value(key, entry);
        }
        info_.entries[entry.map.name()] = entry;
    }

    void read_value(const std::string& key, LevelEntry& entry) {
        if (const auto use = umapinfo_name_keys.find(key); use != umapinfo_name_keys.end()) {
            read_name(key, use->second, entry);
        } else if (key == "next" || key == "nextsecret") {
            (key == "next" ? entry.next : entry.next_secret) = checked_map_name(lump_name());
        } else if (key == "endgame" || key == "endcast" || key == "endbunny") {
            entry.ends_game = boolean();
            entry.names.erase("endpic");
        } else if (key == "nointermission") {
            entry.has_intermission = !boolean();
        } else if (key == "episode") {
            read_episode(entry);
        } else if (key == "bossaction") {
            read_boss_action(entry);
        } else {
            skip_value(key);
        }
    }

    void read_name(const std::string& key, NameUse use, LevelEntry& entry) {
        const Written name = lump_name();
        if (name.text.empty())
            entry.names.erase(key);
        else
            entry.names.insert_or_assign(key, NamedLump{use, name});
        if (use == NameUse::end_picture)
            entry.ends_game = name.text.empty() ? std::nullopt : std::optional(true);
    }

    void skip_value(const std::string& key) {
        if (key == "partime") {
            integer();
        } else if (key == "levelname" || key == "label") {
            if (key == "levelname" || !accept("clear"))
                string();
        } else if (key == "intertext" || key == "intertextsecret") {
            for (bool more = !accept("clear"); more; more = accept(','))
                string();
        } else {
            for (bool more = true; more; more = accept(',')) {
                if (!ahead_.is_value())
                    stop_for_want_of("a value");
                next();
            }
        }
    }

    void read_episode(LevelEntry& entry) {
        if (accept("clear")) {
            info_.episodes.clear();
            info_.clears_episodes = true;
            return;
        }
        lump_name(); // The ports show the title instead of a picture that they lack.
        for (int left = 2; left > 0 && accept(','); --left)
            string();
        info_.episodes.push_back(entry.map);
    }

    void read_boss_action(LevelEntry& entry) {
        if (accept("clear")) {
            entry.boss_actions.emplace();
            return;
        }
        const std::string_view word = expect(Kind::word, "a thing's name or clear").text;
        const std::span<const std::string> names = actor_names();
        const auto found = std::ranges::find_if(
            names, [&](const std::string& name) { return equal_ignoring_case(name, word); });
        if (found == names.end() && !dialect_.takes_any_name)
            stop(word, fmt::format("no thing is called {}{}", word, did_you_mean(word, names)));
        BossSpecial action{found == names.end() ? 0 : static_cast<int>(found - names.begin()) + 1};
        expect(',');
        action.special.number = integer();
        expect(',');
        action.special.args[0] = integer();
        if (action.special.args[0] == 0 && !level_exit_of(SpecialSet::doom, action.special.number))
            return;
        if (!entry.boss_actions)
            entry.boss_actions.emplace();
        entry.boss_actions->push_back(action);
    }

    const Lump& lump_;
    UmapinfoDialect dialect_;
    MapInfo& info_;
    std::string_view rest_;
    UmapinfoToken ahead_;
};

} // namespace

void read_umapinfo(const Lump& lump, UmapinfoDialect dialect, MapInfo& info) {
    try {
        UmapinfoReader(lump, dialect, info).read();
    } catch (const SyntaxError& error) {
        info.errors.push_back(error);
    }
}

} // namespace mw::doom
