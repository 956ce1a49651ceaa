#include "snapshot.hpp"

#include "image/png.hpp"
#include "support/doom_wads.hpp"

namespace mw::test {
namespace {

using TextureDefs = std::vector<doom::TextureDef>;

TextureDefs stock_and(const TextureDefs& own = {}) {
    TextureDefs all{wall("AASHITTY", "P1"), wall("STONE", "P2"), wall("SKY3", "P3"),
                    wall("FIREBLU1", "P1"), wall("FIREBLU2", "P2")};
    all.insert(all.end(), own.begin(), own.end());
    return all;
}

WadBuilder stock_game(const TextureDefs& more = {}) {
    return WadBuilder()
        .lump("PLAYPAL", write_rgb_palette(distinct_palette()))
        .textures(stock_and(more))
        .patches({{"P1", 1}, {"P2", 2}, {"P3", 3}}, "P_START", "P_END")
        .flats({{"FLOOR", 11}, {"NUKAGE1", 12}, {"NUKAGE2", 13}, {"NUKAGE3", 14}}, "F_START")
        .map_using("MAP01", {"STONE"});
}

WadBuilder pack_with(const TextureDefs& own) {
    return WadBuilder().textures(stock_and(own));
}

// One texture, whose patch is called PATCH.
WadBuilder one_texture(doom::LumpName name, int colour) {
    return pack_with({wall(name, "PATCH")}).patches({{"PATCH", colour}});
}

// The packs are a.wad, b.wad and so on.
RuleCase wadtex_on(const std::string& command, const std::vector<WadBuilder>& packs,
                   const WadBuilder& game = stock_game()) {
    RuleCase made{"wadtex " + command};
    for (const WadBuilder& pack : packs) {
        made.files.emplace_back(fmt::format("{:c}.wad", 'a' + made.files.size()), pack.bytes());
        made.command += ' ' + made.files.back().name;
    }
    made.command += " --base game.wad";
    made.files.emplace_back("game.wad", game.bytes());
    return made;
}

RuleCase pack_check(const std::vector<WadBuilder>& packs, const std::string& target = "boom") {
    return wadtex_on("check --target " + target, packs);
}

RuleCase pack_merge(const WadBuilder& a, const WadBuilder& b) {
    return wadtex_on("merge -o out.wad", {a, b});
}

WadBuilder grey_palette(std::uint8_t level) {
    return WadBuilder().lump("PLAYPAL", Bytes(768, level));
}

TEST_F(Rules, pack_patches) {
    fires(
        "missing-patch unreadable-patch",
        pack_check(
            {pack_with({wall("A", "GONE"), wall("B", "JUNK")}).text("JUNK", "no picture at all")}));
    fires("patch-index-out-of-range wrong-patches",
          pack_check({WadBuilder().start_pnames({"P1", "Q"}).pnames().patches({{"Q", 20}})}));
    fires("hidden-texture", pack_check({pack_with({wall("A", "P1"), wall("A", "P2")})}));
    fires("strife-list",
          pack_check(
              {WadBuilder().list("TEXTURE1", stock_and(), doom::ListLayout::strife).pnames()}));
    fires("checked-without-game",
          {"wadtex check a.wad", {{"a.wad", one_texture("A", 20).bytes()}}});

    WadBuilder flats = WadBuilder().lump("FF_START");
    for (int i = 0; i < 32768; ++i)
        flats.lump(doom::LumpName(fmt::format("F{}", i)), Bytes(1));
    fires("too-many-textures", pack_check({flats.lump("F_END")}));
}

TEST_F(Rules, pack_drawing) {
    const WadBuilder large = pack_with({{"BIG", 513, 128, {{"Q"}, {"Q"}}}})
                                 .lump("Q", write_picture(plain_picture(20, 513, 128)));
    fires("texture-too-large", pack_check({large}, "vanilla"));
    const WadBuilder wide = pack_with({{"BIG", 512, 128, {{"Q"}, {"Q"}}}})
                                .lump("Q", write_picture(plain_picture(20, 512, 128)));
    fires("patch-too-large medusa-risk", pack_check({wide}, "vanilla"));
    fires("column-without-patch", pack_check({pack_with({wall("A", "P1", 16)})}, "vanilla"));
    fires("tutti-frutti-risk texture-cut-short",
          pack_check({pack_with({wall("A", "P1", 6)})}, "vanilla"));
}

TEST_F(Rules, pack_load_order) {
    fires("texture-lost sky-lost map-loses-textures",
          pack_check({WadBuilder().textures({wall("AASHITTY", "P1")})}));
    fires("wrong-patches", pack_check({one_texture("A", 20), one_texture("B", 21)}, "zdoom"));
    fires("look-replaced",
          pack_check({WadBuilder().flats({{"F", 1}}), WadBuilder().flats({{"F", 2}})}));
    fires("flat-lost",
          pack_check({WadBuilder().flats({{"F", 1}}, "FF_START", "FF_END")}, "vanilla"));
    fires("palette-replaced", pack_check({one_texture("A", 20), grey_palette(9)}));
    fires("extras-ignored", pack_check({WadBuilder().patches({{"A", 1}}, "TX_START", "TX_END")}));
}

TEST_F(Rules, pack_animations) {
    fires("broken-animation", pack_check({WadBuilder().flats({{"NUKAGE1", 1}})}));
    fires("animation-spans-files", pack_check({WadBuilder().flats({{"NUKAGE3", 1}})}));
    fires("animation-lost", pack_check({WadBuilder().animated({})}));
    fires("broken-switch", pack_check({WadBuilder().switches({{"STONE", "GONE"}})}));
}

TEST_F(Rules, pack_merging) {
    using doom::Surface;
    fires("texture-clash", pack_merge(one_texture("A", 20), one_texture("A", 21)));
    fires("flat-clash", pack_merge(WadBuilder().flats({{"F", 1}}), WadBuilder().flats({{"F", 2}})));
    const auto frames = [] { return WadBuilder().flats({{"A1", 20}, {"A2", 21}, {"A3", 22}}); };
    const WadBuilder animated = frames().animated({{Surface::flat, "A1", "A3"}});
    fires("animation-clash",
          pack_merge(animated, frames().animated({{Surface::flat, "A1", "A2"}})));
    fires("switch-clash", pack_merge(WadBuilder().switches({{"STONE", "SKY3"}}),
                                     WadBuilder().switches({{"STONE", "FIREBLU1"}})));
    fires("lump-clash",
          pack_merge(WadBuilder().text("D_RUNNIN", "a"), WadBuilder().text("D_RUNNIN", "b")));
    fires("palette-clash", pack_merge(grey_palette(9), grey_palette(10)));
    fires("rename-not-followed",
          wadtex_on("merge -o out.wad --on-clash rename",
                    {one_texture("A", 20), one_texture("A", 21).text("ZSCRIPT", "Find(\"A\");")}));
    fires("becomes-animated", pack_merge(WadBuilder().flats({{"A2", 21}}), animated));
    const WadBuilder reordered = WadBuilder()
                                     .flats({{"NUKAGE3", 14}, {"NUKAGE2", 13}, {"NUKAGE1", 12}})
                                     .animated({{Surface::flat, "NUKAGE3", "NUKAGE1"}});
    fires("animation-dropped", pack_merge(one_texture("A", 20), reordered));
    fires("look-not-kept", wadtex_on("merge -o out.wad --target vanilla",
                                     {one_texture("A", 20), WadBuilder().flats({{"P2", 21}})}));

    const auto all_of = [](doom::LumpName patch) {
        TextureDefs walls(200);
        for (std::size_t i = 0; i < walls.size(); ++i)
            walls[i] = wall(doom::LumpName(fmt::format("T{}", i)), patch);
        return walls;
    };
    fires("list-for-other-iwad",
          wadtex_on("merge -o out.wad", {pack_with(all_of("P2")), pack_with(all_of("P2"))},
                    stock_game(all_of("P1"))));
    fires("packs-differ", wadtex_on("diff", {one_texture("A", 20), one_texture("A", 21)}));
}

TEST_F(Rules, pack_building) {
    const InputFiles source{
        {"src/patches/OFF.png", write_png(std::vector<Rgba>(64, {{90, 20, 200}}), 8)},
        {"src/texture1.txt", "A 8 8\n* OFF 0 0\nA 8 8\n* OFF 0 0\n"},
        {"src/notes.doc", ""},
        {"game.wad", stock_game().bytes()},
        {"game.pal", write_rgb_palette(distinct_palette())}};
    fires("colours-matched files-ignored repeated-definition",
          {"wadtex build src -o out.wad --base game.wad", source});
    fires("built-without-base", {"wadtex build src -o out.wad --palette game.pal", source});
    fires("picture-not-found", {"wadtex build src -o out.wad",
                                {{"src/wadinfo.txt", "[lumps]\nMARK *\n[flats]\nGONE\n"}}});
}

TEST_F(Rules, pack_forms) {
    const InputFile game{"game.wad", stock_game().bytes()};
    fires("broken-textures-lump",
          {"wadtex check mod --base game.wad", {{"mod/TEXTURES.txt", "Texture A, 8 8\n"}, game}});
    fires("files-not-held", {"wadtex merge mod -o out.wad --base game.wad",
                             {{"mod/modeldef.txt", ""},
                              {"mod/sndinfo.txt", ""},
                              {"mod/models/lamp.md3", "IDP3"},
                              game}});
    fires("map-info-silenced", pack_merge(WadBuilder().text("UMAPINFO", "map A {}"),
                                          WadBuilder().text("ZMAPINFO", "map B {}")));

    // The patches after Doom II's 469 are Freedoom's own.
    WadBuilder::Names patches(469, "P1");
    patches.emplace_back("FREE");
    Bytes freedoom = WadBuilder()
                         .lump("FREEDOOM")
                         .map_using("MAP01", {})
                         .start_pnames(patches)
                         .textures({wall("AASHITTY", "P1"), wall("FREE", "FREE")})
                         .patches({{"P1", 1}, {"FREE", 2}})
                         .bytes();
    freedoom[0] = 'I';
    fires("needs-free-iwad", {"wadtex build src -o out.wad --base game.wad",
                              {{"src/texture1.txt", "A 8 8\n* P1 0 0\n"}, {"game.wad", freedoom}}});
}

} // namespace
} // namespace mw::test
