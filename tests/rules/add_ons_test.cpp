#include "snapshot.hpp"

#include "image/png.hpp"
#include "support/art.hpp"
#include "support/zips.hpp"

namespace mw::test {
namespace {

// The files are the folder mod, and the folder game is its base.
RuleCase add_on(const InputFiles& files, const std::string& command = "check mod") {
    RuleCase made{"grptool " + command + " --base game",
                  {{"game/TILES000.ART", art_of(0, {"a", "b", "c"})},
                   {"game/GAME.CON", "actor 1 0 enda\n"},
                   {"game/BOOM.VOC", "sound"}}};
    for (const InputFile& file : files)
        made.files.emplace_back("mod/" + file.name, file.bytes);
    return made;
}

Bytes one_pixel_png() {
    return write_png(std::vector<Rgba>{{{9, 200, 9}}}, 1);
}

TEST_F(Rules, add_on_art) {
    fires("art-gap", add_on({{"TILES002.ART", art_of(512, {"x"})}}));
    fires("art-refused",
          add_on({{"TILES001.ART", "BUILDART" + art_of(256, {"x"})}}, "check mod --target jfduke"));
    fires("stock-tiles-erased", add_on({{"TILES000.ART", art_of(0, {"x"})}}));
    const build::TileAttributes two_frames{.frames = 1, .mode = build::AnimationMode::forward};
    fires("animation-off-art", add_on({{"TILES001.ART", art_of(256, {"x"}, two_frames)}}));
    fires("actor-without-art",
          add_on({{"EDUKE.CON", "action WALK 0 2 1 1 8\nuseractor 0 256 0 WALK enda\n"},
                  {"TILES001.ART", art_of(256, {"x"})}}));
}

TEST_F(Rules, add_on_files) {
    fires("file-unused", add_on({{"stray.voc", ""}}));
    fires("tiles-not-built", add_on({{"art/0900.png", ""}}));
    fires("same-as-base", add_on({{"BOOM.VOC", "sound"}}));
    fires("file-hidden", add_on({{"A.VOC", "1"}, {"a.voc", "2"}}));
    fires("not-checked", {"grptool check mod", {{"mod/GAME.CON", "include DEFS.CON\n"}}});
    fires("archive-not-mounted",
          add_on({{"A.VOC", ""}}, "pack mod -o mod.zip && grptool check mod.zip --target dos"));
    fires("add-on-loses", {"grptool pack game -o game.zip && grptool pack mod -o mod.grp && "
                           "grptool check mod.grp --base game.zip",
                           {{"game/BOOM.VOC", "sound"}, {"mod/BOOM.VOC", "louder"}}});
}

TEST_F(Rules, add_on_contents) {
    fires("format-not-read", add_on({{"EDUKE.CON", "definesound 1 A.WAV 0 0 0 0 0\n"},
                                     {"A.WAV", "ID3" + std::string(40, '\1')},
                                     {"duke3d.def", "model a.md3 { }\n"},
                                     {"a.md3", "v 0.0 1.0 0.5\n"}}));
    fires("zip-not-read", {"grptool check mod.zip",
                           {{"mod.zip", zip_of({{"EDUKE.CON", "\n"}}, "", "MZ, a program")}}});
    fires("lfs-pointer",
          add_on({{"TILES001.ART", "version https://git-lfs.github.com/spec/v1\noid sha256:" +
                                       std::string(64, 'a') + "\nsize 81234\n"}}));
    fires("path-flattened",
          add_on({{"duke3d.def", "voxel props/a.kvx { tile 1 }\n"}, {"props/a.kvx", ""}},
                 "pack mod -o mod.grp"));
    fires("manifest-refused",
          add_on({{"addon.json", R"({"id": "a", "type": "TC", "game": {"name": "Duke3D"},
                                     "title": "A", "con_mian": "A.CON",})"}}));
    fires("grpinfo-stale", {"grptool pack mod -o mod.grp && grptool check mod.grp",
                            {{"mod/A.VOC", ""}, {"mod.grpinfo", "grpinfo { size 1 crc 2 }\n"}}});
}

TEST_F(Rules, archives) {
    fires("name-too-long", {"grptool pack mod -o mod.grp", {{"mod/much_too_long.voc", ""}}});
    fires("names-collide",
          {"grptool pack mod -o mod.grp", {{"mod/a/X.VOC", "1"}, {"mod/b/x.voc", "2"}}});
    fires("dropped-from-output", {"grptool pack old -o mod.grp && grptool pack new -o mod.grp",
                                  {{"old/A.VOC", "a"}, {"old/B.VOC", "b"}, {"new/A.VOC", "a"}}});
    fires("broken-link file-skipped link-leaves-folder", {"grptool pack mod -o mod.grp",
                                                          {{"mod/A.VOC", ""},
                                                           {"notes.txt", ""},
                                                           link_to("gone", "mod/B.VOC"),
                                                           link_to(".", "mod/again"),
                                                           link_to("../notes.txt", "mod/C.TXT")}});
    fires("archives-differ", {"grptool diff a b", {{"a/X.VOC", "1"}, {"b/X.VOC", "2"}}});
    fires("entry-renamed",
          {"grptool extract mod.grp -o out",
           {{"mod.grp", std::string("KenSilverman\1\0\0\0../OUT.TXT\0\0\0\0\0\0", 32)}}});
    fires("name-not-found", {"grptool which BOON.VOC --base game", {{"game/BOOM.VOC", ""}}});
}

TEST_F(Rules, art_sources) {
    const InputFile palette{"PALETTE.DAT", Bytes(768)};
    const std::string build = "art build mod -o out";
    fires("palette-needed", add_on({{"0900.png", one_pixel_png()}}, build));
    fires("colours-approximated holds-base-art",
          add_on({palette, {"1.png", one_pixel_png()}}, build));
    fires("png-not-a-tile tile-misplaced tile-without-png",
          add_on({palette,
                  {"900.png", one_pixel_png()},
                  {"0900.png", one_pixel_png()},
                  {"brick.png", one_pixel_png()},
                  {"tiles.toml", "tiles.901.xoffset = 1"}},
                 build));
    fires("palette-unknown",
          {"grptool art export TILES000.ART -o out", {{"TILES000.ART", art_of(0, {"a"})}}});
}

} // namespace
} // namespace mw::test
