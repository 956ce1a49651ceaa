#include "edits.hpp"

#include "base/text.hpp"
#include "image/png.hpp"

#include <functional>
#include <random>

namespace mw::test {
namespace {

doom::Map in_freedoom(doom::Map map) {
    for (doom::Sidedef& side : map.sides)
        for (doom::SideTexture& part : side.textures)
            if (part.texture == "WALL" || part.texture == "STEP")
                part.texture = "STARTAN3";
    for (doom::Sector& sector : map.sectors)
        sector.floor_flat = sector.ceiling_flat = "FLOOR4_8";
    return map;
}

class Editor {
public:
    explicit Editor(unsigned seed) : random_(seed) {}

    EditedRelease edit(std::size_t kind) {
        constexpr std::string (Editor::*edits[])() = {
            &Editor::add_sprites,     &Editor::place_thing,      &Editor::garble_umapinfo,
            &Editor::set_sector,      &Editor::name_in_umapinfo, &Editor::set_line,
            &Editor::replace_picture, &Editor::damage_map};
        std::string edit = (this->*edits[kind % std::size(edits)])();
        Release release;
        release.add_map("MAP01", in_freedoom(first_)).add_map("MAP02", in_freedoom(doom_hall()));
        finish_(release);
        return {std::move(release), std::move(edit)};
    }

private:
    // The standard distributions differ from library to library.
    int below(std::size_t count) { return static_cast<int>(random_() % count); }

    template <typename T>
    T one_of(std::initializer_list<T> choices) {
        return choices.begin()[below(choices.size())];
    }

    std::string add_sprites() {
        const std::string sprite = one_of({"BAR1", "BAR1", "TROO", "TROO", "ZZZZ"});
        const char frame = one_of({'A', 'A', 'B', 'C', 'C', 'D', 'V', '^'});
        std::vector<std::string> names;
        if (below(3) == 0)
            for (const char* form :
                 {"{0}{1}1", "{0}{1}2{1}8", "{0}{1}3{1}7", "{0}{1}4{1}6", "{0}{1}5"})
                if (below(8) != 0)
                    names.push_back(fmt::format(fmt::runtime(form), sprite, frame));
        for (int left = below(3); left > 0 || names.empty(); --left)
            names.push_back(
                fmt::format(fmt::runtime(one_of({"{0}{1}0", "{0}{1}0", "{0}{1}0", "{0}{1}1",
                                                 "{0}{1}2", "{0}{1}8", "{0}{1}2{1}8", "{0}{1}9",
                                                 "{0}{1}", "{0}_OLD", "{0}a1"})),
                            sprite, frame));
        finish_ = [names](Release& release) { release.add_sprites(names); };
        return "sprites " + listed(names);
    }

    // It stands in view and off the path, and does not fight.
    std::string place_thing() {
        const int type =
            one_of({0, -1, -28630, 1 + below(4), 11, 14, 30 + below(28), 87, 90 + below(900),
                    2007 + below(45), 2016, 4001, 5001, 14101, 32000});
        const int skills = below(5) == 0 ? 0 : doom::Thing::every_skill;
        first_.things.insert(first_.things.begin(),
                             {.position = {340, 116}, .type = type, .skills = skills});
        return fmt::format("thing of type {} on skills {}", type, skills);
    }

    std::string set_sector() {
        const int special = one_of({below(20), below(20), 32 << below(7)});
        first_.sectors[1].special = special;
        return fmt::format("sector special {}", special);
    }

    std::string set_line() {
        if (below(5) == 0) {
            const int count = 62 + below(6);
            add_scrollers(first_, count);
            return fmt::format("{} scrollers", count);
        }
        const int special =
            one_of({48, 85, 242, 242, 260, 260, 255, 271, 1024 + below(3), 2048 + below(51)});
        const int tag = one_of({0, 5});
        const doom::Part part = one_of({doom::Part::upper, doom::Part::middle, doom::Part::lower});
        const char* name =
            one_of({"BROWN1", "BROWN1", "TRANMAP", "COLORMAP", "WATERMAP", "NOSUCH"});
        first_.lines[4].special = {special, {tag}};
        panel_of(first_, 4, part).texture = name;
        return fmt::format("line special {}, tag {}, {} texture {}", special, tag, name_of(part),
                           name);
    }

    std::string add_umapinfo(const std::string& text) {
        finish_ = [text](Release& release) { release.add("UMAPINFO", text); };
        return "UMAPINFO " + text;
    }

    std::string garble_umapinfo() {
        std::vector<std::string_view> words = split_words(
            R"(MAP MAP01 { levelname = "Hall" label = clear partime = 30 author = "Anon" )"
            R"(nointermission = false bossaction = Fatso , 23 , 666 episode = "M_EPISOD" , "Halls" )"
            R"(} map map77 { intertext = "One" , "two" next = "MAP02" endgame = true })");
        const std::string_view word =
            one_of<std::string_view>({";",      ",",     "=",        "{",
                                      "}",      "#",     "/**/",     "/*",
                                      "//",     "\"",    "\"text\"", "\"NINECHARS\"",
                                      "word",   "clear", "TRUE",     "7",
                                      "-7",     "0x1F",  "08",       "1.5",
                                      "MAP2",   "MAP03", "E1M1",     "\x1A",
                                      "\f",     "'a'",   "DoomImp",  "Deh_Actor_200",
                                      "key = 1"});
        const auto place = words.begin() + below(words.size());
        if (const int how = below(4); how == 0)
            words.erase(place);
        else if (how == 1)
            words.insert(place, word);
        else
            *place = word;
        return add_umapinfo(fmt::format("{}", fmt::join(words, " ")));
    }

    std::string name_in_umapinfo() {
        const std::string_view key = one_of(
            {"skytexture", "music", "exitpic", "enterpic", "levelpic", "next", "nextsecret"});
        const char* name =
            key.starts_with("next")
                ? one_of({"MAP02", "MAP33", "MAP2", "E1M2"})
                : one_of({"NOSUCH", "SKY2", "RSKY1", "CREDIT", "FLOOR4_8", "D_STALKS", ""});
        return add_umapinfo(fmt::format("MAP {} {{ {} = \"{}\" }}",
                                        one_of({"MAP01", "MAP02", "MAP77"}), key, name));
    }

    std::string replace_picture() {
        const auto [name, width, height] =
            one_of<std::tuple<std::string, int, int>>({{"INTERPIC", 320, 200},
                                                       {"STBAR", 320, 32},
                                                       {"CWILV00", 316, 12},
                                                       {"STFST01", 24, 30},
                                                       {"NOSUCH", 320, 200}});
        const auto change = [&] { return one_of({0, 0, 0, 1, -1, 6}); };
        const int sizes[] = {width + change(), height + change(), change(), change()};
        const bool is_png = below(6) == 0;
        const Bytes bytes = is_png ? write_png(std::vector<Rgba>(64), 8)
                                   : screen_picture(sizes[0], sizes[1], sizes[2], sizes[3]);
        finish_ = [lump = name, bytes](Release& release) { release.add(lump, bytes); };
        return is_png ? name + " as a PNG"
                      : fmt::format("{} of size and offsets {}", name, fmt::join(sizes, " "));
    }

    // A read out of bounds may or may not crash, so only faults with a sure outcome are made.
    std::string damage_map() {
        const Bytes extended = tagged("XNOD", extended_nodes(first_));
        const auto [name, damage] = one_of<std::pair<std::string, std::function<void(Release&)>>>({
            {"no things", [](Release& release) { release.replace("THINGS", {}); }},
            {"an empty REJECT", [](Release& release) { release.replace("REJECT", {}); }},
            {"no nodes", [](Release& release) { release.replace("SEGS", {}).replace("SSECTORS", {}).replace("NODES", {}); }},
            {"XNOD nodes", [extended](Release& release) { release.replace("SEGS", {}).replace("SSECTORS", {}).replace("NODES", extended); }},
            {"a seg with another offset", [](Release& release) { release.set_word("SEGS", 5, 2); }},
            {"a line without its back", [](Release& release) { release.set_word("LINEDEFS", 6, -1); }},
            {"a line without a front", [](Release& release) { release.set_word("LINEDEFS", 7 * 4 + 5, -1); }},
            {"a lump after the maps", [](Release& release) { release.add("NOTES", Bytes(20)); }},
            {"a lump before SEGS", [](Release& release) { release.insert_before("SEGS", "NOTES", {}); }},
            {"open sprite markers", [](Release& release) { release.add("SS_START"); }},
        });
        finish_ = damage;
        return name;
    }

    std::mt19937 random_;
    doom::Map first_ = doom_hall();
    std::function<void(Release&)> finish_ = [](Release&) {};
};

} // namespace

EditedRelease edited_release(unsigned seed) {
    return Editor(seed).edit(seed);
}

} // namespace mw::test
