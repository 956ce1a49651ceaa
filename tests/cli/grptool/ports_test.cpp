#include "fixture.hpp"

#include "buildeng/map_file.hpp"

#include "support/art.hpp"
#include "support/blood_maps.hpp"
#include "support/zips.hpp"

#include <nlohmann/json.hpp>

// Add-ons as they are published: for other ports, for the launcher, and for Blood.
namespace mw::test {
namespace {

const std::string wav = "RIFF....WAVEfmt " + std::string(20, '\1');

std::string manifest(const std::string& game, const std::string& more) {
    return fmt::format(
        R"({{"id": "quay", "type": "TC", "game": {{"name": "{}"}}, "title": "Q", "version": "1", {}}})",
        game, more);
}

class PublishedAddOn : public Grptool {
protected:
    PublishedAddOn() {
        write_archive(folder / "game.grp", {{"TILES000.ART", art_of(0, {"a", "b", "c"})},
                                            {"GAME.CON", "include USER.CON\nactor TROOP 0 enda\n"
                                                         "actor PIG 0 enda\n"},
                                            {"USER.CON", stock_script}});
    }

    // "rule object" for each warning and error.
    std::vector<std::string> faults_of(const std::string& line) const {
        std::vector<std::string> faults;
        const nlohmann::json report = grptool(line + " --format json").json();
        for (const auto& finding : report.at("findings"))
            if (finding.at("severity") != "note")
                faults.push_back(finding.at("rule").get<std::string>() + ' ' +
                                 finding.at("objects").at(0).get<std::string>());
        return faults;
    }

    std::vector<std::string> faults(const Contents& files, const std::string& options = "") const {
        remove_all(folder / "mod");
        write_folder("mod", files);
        return faults_of("check mod --base game.grp " + options);
    }

    const std::string stock_script =
        "define TROOP 1\ndefine PIG 2\ndefinesound 1 LOST.VOC 0 0 0 0 0\n";
};

TEST_F(PublishedAddOn, RazeHasItsOwnRootsAndWords) {
    const Contents pack{
        {"EDUKE.CON", "gamearray SEEN 8\n"},
        {"RAZE.CON", "gamevar A 0 0\ndefine EVENT_JUMP 10\nonevent EVENT_JUMP\n"
                     "getactor[THISACTOR].x A addlog endevent\n"},
        {"duke3d.def", "echo usual\n"},
        {"duke3d-raze.def", "sound { id 1 file gone.voc }\nvoxel a.kvx { tile 1 }\n"}};
    EXPECT_THAT(faults(pack), IsEmpty());
    EXPECT_THAT(faults(pack, "--target raze"), ElementsAre("missing-file file:a.kvx"));
    EXPECT_THAT(
        faults({{"GAME.CON", "gamearray SEEN 8\n"}, {"duke3d.def", "palookup 4 { copy 1 }"}},
               "--target raze"),
        UnorderedElementsAre("keyword-of-other-port keyword:gamearray",
                             "keyword-of-other-port keyword:palookup"));
}

TEST_F(PublishedAddOn, ABackslashFindsALooseFileOnlyOnWindowsOrInRaze) {
    const Contents files{{"duke3d.def", "include \"defs\\more.def\"\n"},
                         {"defs/more.def", "echo more\n"}};
    EXPECT_THAT(faults(files), ElementsAre("file-name-case file:defs\\more.def"));
    EXPECT_THAT(faults(files, "--target raze"), IsEmpty());
}

TEST_F(PublishedAddOn, AScriptMaySendOnAMapsChannel) {
    build::Map map = row_of_rooms(2);
    map.sectors[1].lotag = duke::st::ceiling_door;
    add_sprite(map, duke::tile::activator, {5000, 100}, 77);
    const std::string file(text_of(build::write_map(map)));
    const auto faults_with = [&](int channel) {
        return faults(
            {{"A.MAP", file},
             {"EDUKE.CON",
              fmt::format("onevent EVENT_JUMP operateactivators {} 0 endevent\n", channel)}});
    };
    EXPECT_THAT(faults_with(78), ElementsAre("activator-without-sender sprite:0"));
    EXPECT_THAT(faults_with(77), IsEmpty());
}

TEST_F(PublishedAddOn, RazeDropsATopFolderAndAppliesFilters) {
    folder.write("mod.zip", zip_of({{"quay/GAME.CON", "mistake\n"},
                                    {"quay/filter/duke/GAME.CON", "include B.CON\n"},
                                    {"quay/filter/blood/B.CON", "\n"}}));
    EXPECT_THAT(faults_of("check mod.zip --base game.grp --target raze"),
                ElementsAre("missing-include file:B.CON"));
}

TEST_F(PublishedAddOn, EachDialectHasItsOwnWords) {
    const Contents netduke{{"EDUKE.CON", "gamevar A 0 GAMEVAR_NOMULTI_PERACTOR\nstate s\n"
                                         "ldistvar A A 0 0 A getplayer[].lowsprite A ends\n"}};
    const Contents eduke{{"EDUKE.CON", "includeoptional NONE.CON\nonevent EVENT_OPERATEACTIVATORS\n"
                                       "setuserdef[].quote_yoffset 8 endevent define A 0\xFF"}};
    EXPECT_THAT(faults(netduke, "--target netduke32"), IsEmpty());
    EXPECT_THAT(faults(eduke), IsEmpty());
    EXPECT_THAT(faults(netduke), testing::Contains("keyword-of-other-port keyword:ldistvar"));
    EXPECT_THAT(faults(eduke, "--target netduke32"),
                testing::Contains("keyword-of-other-port keyword:includeoptional"));
}

TEST_F(PublishedAddOn, ShadowWarriorIsToldByItsFiles) {
    write_folder("mod", {{"sw.def", "dummytile 3700 8 8\nmusic { id a file gone.ogg }\n"},
                         {"swcustom.txt", "map 1 { title A filename \"maps/gone.map\" }\n"}});
    EXPECT_THAT(faults_of("check mod"), ElementsAre("missing-file file:maps/gone.map"));
    EXPECT_THAT(grptool("check mod").out, HasSubstr("target voidsw"));
}

TEST_F(PublishedAddOn, TheManifestNamesTheRoots) {
    const std::string names =
        R"("con_main": "Q.CON", "con_modules": ["M.CON"], "def_modules": ["p.def"],)";
    EXPECT_THAT(faults({{"addon.json", "\xEF\xBB\xBF" + manifest("Duke3D", names)},
                        {"Q.CON", "define BELL 1\n"},
                        {"M.CON", "state ring spawn BELL spawn BEL ends\n"}}),
                UnorderedElementsAre("undefined-name name:BEL", "missing-file file:p.def"));
}

TEST_F(PublishedAddOn, WhatADependencyMayHoldIsNotMissed) {
    const Contents mod{
        {"addon.json", manifest("Duke3D", R"("dependencies": {"addons": [{"id": "dock"}]})")},
        {"duke3d.def", "voxel dock/a.kvx { tile 1 }\n"}};
    EXPECT_THAT(faults(mod), IsEmpty());
    write_archive(folder / "dock.grp", {{"OTHER.KVX", ""}});
    EXPECT_THAT(faults(mod, "--base dock.grp"), ElementsAre("missing-file file:dock/a.kvx"));
}

TEST_F(PublishedAddOn, SoundOnesRaiseNothing) {
    EXPECT_THAT(faults({{"duke3d.def", "loadgrp more.zip\ninclude inner.def\n"},
                        {"more.zip", zip_of({{"inner.def", "\n"}})},
                        {"_clipshape0.map", std::string(text_of(build::write_map({})))},
                        {"EDUKE.CON", "definesound 2 Bang.voc 0 0 0 0 0\n"
                                      "definesound 3 hum.voc 0 0 0 0 0\n"},
                        {"BANG.VOC", wav},
                        {"hum_voc.ogg", "OggS" + std::string(40, '\1')}}),
                IsEmpty());
}

TEST_F(PublishedAddOn, OneMistakeGivesOneMessage) {
    EXPECT_THAT(faults({{"EDUKE.CON", "include COPY.CON\n"},
                        {"COPY.CON", "definesound 2 NEW.VOC 0 0 0 0 0\n" + stock_script}}),
                ElementsAre("missing-file file:NEW.VOC"));
    EXPECT_THAT(faults({{"USER.CON", "\n"}}), ElementsAre("undefined-name name:TROOP"));
    EXPECT_THAT(faults({{"EDUKE.CON", "gamevar A 0 GAMEVAR_PERACTER\n"
                                      "state s setactorvar[RETURN].A 1 ends\n"}}),
                ElementsAre("undefined-name name:GAMEVAR_PERACTER"));
}

TEST_F(PublishedAddOn, ArtMayNotReachTheReservedTiles) {
    EXPECT_THAT(faults({{"TILES001.ART", art_of(30463, {"x"})}}), IsEmpty());
    EXPECT_THAT(faults({{"TILES001.ART", art_of(30464, {"x"})}}),
                ElementsAre("art-refused limit:tiles"));
}

TEST_F(PublishedAddOn, OnlyRazeReadsAStreamedZip) {
    std::string zip = zip_of({{"duke3d.def", "echo hello\n"}});
    zip[6] = 8;
    zip.replace(14, 12, 12, '\0');
    folder.write("mod.zip", zip);
    EXPECT_THAT(faults_of("check mod.zip"), ElementsAre("zip-not-read zip:streamed"));
    EXPECT_THAT(faults_of("check mod.zip --target raze"), IsEmpty());
    write_folder("mod", {{"duke3d.def", "echo hello\n"}});
    ok("pack mod -o ours.zip");
    EXPECT_THAT(faults_of("check ours.zip"), IsEmpty());
}

TEST_F(PublishedAddOn, BloodFindsTheRffsOfABaseFolder) {
    const std::string level(text_of(blood_file(blood_level())));
    write_folder("blood", {{"BLOOD.RFF", rff_of({{"E1M1.MAP", level}})},
                           {"SOUNDS.RFF", rff_of({{"DIRGE.MID", "MThd"}})},
                           {"TILES000.ART", art_of(0, {"a", "b"})}});
    write_folder("mod",
                 {{"QUAY.MAP", level},
                  {"quay.ini", "; Mine\r\n[episode1]\r\nMap1=quay\r\nMap2 = E1M1\r\n\r\n[Quay]\r\n"
                               "Song = dirge\r\nEndingA = 2\r\n[E1M1]\r\nSong = jig\r\n"}});
    EXPECT_THAT(faults_of("check mod --base blood"), ElementsAre("missing-file file:jig.MID"));
    EXPECT_THAT(faults_of("check mod --base blood --target raze"),
                ElementsAre("missing-file file:jig.MID"));
}

TEST_F(PublishedAddOn, PackLeavesOutWhatTheBaseHas) {
    write_folder("mod", {{"USER.CON", stock_script}, {"GAME.CON", "\n"}});
    ok("pack mod --only-changed --base game.grp -o mod.grp");
    EXPECT_EQ(contents_of(folder / "mod.grp"), (Contents{{"GAME.CON", "\n"}}));
    EXPECT_THAT(refused("pack mod --only-changed -o mod.grp"), HasSubstr("--base"));
}

TEST_F(PublishedAddOn, UpdateChangesOnlyTheSizeAndCrc) {
    const auto text = [](std::string_view crc, std::string_view size) {
        return fmt::format("// Mine\r\ngrpinfo {{ name \"7\" crc {} // Sum\r\n  size {} }}\r\n",
                           crc, size);
    };
    write_archive(folder / "QUAY.GRP", {{"A.VOC", "a"}});
    folder.write("quay.grpinfo", text("-7", "7"));
    EXPECT_THAT(faults_of("check QUAY.GRP"), ElementsAre("grpinfo-stale file:QUAY.GRP"));
    ok("grpinfo --update quay.grpinfo");
    const std::uint32_t crc = crc32(read_file(folder / "QUAY.GRP").bytes());
    EXPECT_EQ(read_file(folder / "quay.grpinfo").text(), text(fmt::format("0x{:08X}", crc), "33"));
    EXPECT_THAT(faults_of("check QUAY.GRP"), IsEmpty());
}

} // namespace
} // namespace mw::test
