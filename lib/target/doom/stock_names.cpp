#include "base/text.hpp"
#include "target/doom/stock_tables.hpp"

#include <fmt/format.h>

namespace mw::doom {
namespace {

constexpr std::string_view vanilla_sprite_names =
    "TROO SHTG PUNG PISG PISF SHTF SHT2 CHGG CHGF MISG MISF SAWG PLSG PLSF BFGG BFGF BLUD PUFF "
    "BAL1 BAL2 PLSS PLSE MISL BFS1 BFE1 BFE2 TFOG IFOG PLAY POSS SPOS VILE FIRE FATB FBXP SKEL "
    "MANF FATT CPOS SARG HEAD BAL7 BOSS BOS2 SKUL SPID BSPI APLS APBX CYBR PAIN SSWV KEEN BBRN "
    "BOSF ARM1 ARM2 BAR1 BEXP FCAN BON1 BON2 BKEY RKEY YKEY BSKU RSKU YSKU STIM MEDI SOUL PINV "
    "PSTR PINS MEGA SUIT PMAP PVIS CLIP AMMO ROCK BROK CELL CELP SHEL SBOX BPAK BFUG MGUN CSAW "
    "LAUN PLAS SHOT SGN2 COLU SMT2 GOR1 POL2 POL5 POL4 POL3 POL1 POL6 GOR2 GOR3 GOR4 GOR5 SMIT "
    "COL1 COL2 COL3 COL4 CAND CBRA COL6 TRE1 TRE2 ELEC CEYE FSKU COL5 TBLU TGRN TRED SMBT SMGT "
    "SMRT HDB1 HDB2 HDB3 HDB4 HDB5 HDB6 POB1 POB2 BRS1 TLMP TLP2";
constexpr std::string_view port_sprite_names = "TNT1 DOGS PLS1 PLS2 BON3 BON4 BLD2";

constexpr std::string_view vanilla_sound_names =
    "PISTOL SHOTGN SGCOCK DSHTGN DBOPN DBCLS DBLOAD PLASMA BFG SAWUP SAWIDL SAWFUL SAWHIT RLAUNC "
    "RXPLOD FIRSHT FIRXPL PSTART PSTOP DOROPN DORCLS STNMOV SWTCHN SWTCHX PLPAIN DMPAIN POPAIN "
    "VIPAIN MNPAIN PEPAIN SLOP ITEMUP WPNUP OOF TELEPT POSIT1 POSIT2 POSIT3 BGSIT1 BGSIT2 SGTSIT "
    "CACSIT BRSSIT CYBSIT SPISIT BSPSIT KNTSIT VILSIT MANSIT PESIT SKLATK SGTATK SKEPCH VILATK "
    "CLAW SKESWG PLDETH PDIEHI PODTH1 PODTH2 PODTH3 BGDTH1 BGDTH2 SGTDTH CACDTH SKLDTH BRSDTH "
    "CYBDTH SPIDTH BSPDTH VILDTH KNTDTH PEDTH SKEDTH POSACT BGACT DMACT BSPACT BSPWLK VILACT NOWAY "
    "BAREXP PUNCH HOOF METAL CHGUN TINK BDOPN BDCLS ITMBK FLAME FLAMST GETPOW BOSPIT BOSCUB BOSSIT "
    "BOSPN BOSDTH MANATK MANDTH SSSIT SSDTH KEENPN KEENDT SKEACT SKESIT SKEATK RADIO";
constexpr std::string_view port_sound_names = "DGSIT DGATK DGACT DGDTH DGPAIN SECRET";

// DEHEXTRA's, which are there for patches to use.
constexpr int spare_sprites = 100;
constexpr int first_spare_sound = 500;

void add_names(std::map<int, std::string>& table, int number, std::string_view names) {
    for (const std::string_view name : split_words(names))
        table.emplace_hint(table.end(), number++, name);
}

} // namespace

std::span<const std::string_view> stock_sprites() {
    static const std::vector<std::string_view> names = split_words(vanilla_sprite_names);
    return names;
}

std::span<const std::string_view> stock_music() {
    static const std::vector<std::string_view> names = split_words(
        "E1M1 E1M2 E1M3 E1M4 E1M5 E1M6 E1M7 E1M8 E1M9 E2M1 E2M2 E2M3 E2M4 E2M5 E2M6 E2M7 E2M8 E2M9 "
        "E3M1 E3M2 E3M3 E3M4 E3M5 E3M6 E3M7 E3M8 E3M9 INTER INTRO BUNNY VICTOR INTROA RUNNIN "
        "STALKS COUNTD BETWEE DOOM THE_DA SHAWN DDTBLU IN_CIT DEAD STLKS2 THEDA2 DOOM2 DDTBL2 "
        "RUNNI2 DEAD2 STLKS3 ROMERO SHAWN2 MESSAG COUNT2 DDTBL3 AMPIE THEDA3 ADRIAN MESSG2 ROMER2 "
        "TENSE SHAWN3 OPENIN EVIL ULTIMA READ_M DM2TTL DM2INT");
    return names;
}

void add_stock_names(Info& info, bool of_ports) {
    add_names(info.sprites, 0, vanilla_sprite_names);
    add_names(info.sounds, 1, vanilla_sound_names);
    if (!of_ports)
        return;
    add_names(info.sprites, stock::sprite_count, port_sprite_names);
    add_names(info.sounds, stock::sound_count, port_sound_names);
    for (int spare = 0; spare < spare_sprites; ++spare)
        info.sprites.emplace(std::ssize(info.sprites), fmt::format("SP{:02}", spare));
    for (int sound = first_spare_sound; sound < stock::port_sound_count; ++sound)
        info.sounds.emplace(sound, fmt::format("FRE{:03}", sound - first_spare_sound));
}

} // namespace mw::doom
