#pragma once

#include "support/expect.hpp"
#include "support/run.hpp"

#include <nlohmann/json.hpp>

namespace mw::test {

inline const std::string doomsday_data = "/usr/share/doomsday/";
inline const std::string libdoom = doomsday_data + "libdoom.pk3";

// A whole game in game.ded: a pistol that fires at once, every 6 tics.
class Doomsday : public testing::Test {
protected:
    Doomsday() {
        folder.write("game.ded", R"(
            Sprite { ID = "PISG" }
            State { ID = "NULL"; Tics = -1; Next state = "NULL"; }
            State { ID = "GUN"; Sprite = "PISG"; Tics = 1; Action = "A_WeaponReady"; Next state = "GUN"; }
            Copy State { ID = "GUNUP"; Action = "A_Raise"; Next state = "GUNUP"; }
            * State { ID = "GUNDOWN"; Action = "A_Lower"; Next state = "GUNDOWN"; }
            * State { ID = "GUN1"; Tics = 6; Action = "A_FirePistol"; Next state = "GUN2"; }
            * State { ID = "GUN2"; Tics = 0; Action = "A_ReFire"; Next state = "GUN"; }
            * State { ID = "FLASH"; Tics = 3; Action = ""; Next state = "NULL"; }
            Values { Weapon Info { 1 { Type = "clip"; Per shot = "1"; Up = "GUNUP";
                Down = "GUNDOWN"; Ready = "GUN"; Atk = "GUN1"; Flash = "FLASH"; } } })");
    }

    Outcome conc(std::vector<std::string> arguments) const {
        arguments.insert(arguments.end(), {"--format", "json"});
        return run(folder, "conc", arguments);
    }
    // A root that holds the game and then `text`.
    std::string mod(const std::string& text) const {
        return folder.write("mod.ded", "Include \"game.ded\";\n" + text).string();
    }

    Scratch folder;
};

} // namespace mw::test

#define SKIP_WITHOUT_DOOMSDAY()                                                                    \
    if (!exists(mw::Path(mw::test::libdoom)))                                                      \
    GTEST_SKIP() << "doomsday-data is not installed"
