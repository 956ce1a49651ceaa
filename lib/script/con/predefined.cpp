#include "script/con/predefined.hpp"

#include "base/text.hpp"

namespace mw::script::con {
namespace {

// Constants that share a prefix, in the order of their values. A dash is a value with no name.
struct ConstantSeries {
    std::string_view prefix;
    bool counts_bits; // 1, 2, 4 and on; otherwise 0, 1, 2.
    std::uint8_t kinds;
    std::string_view names;
};

struct VariableGroup {
    Variable variable;
    std::string_view names;
};

// clang-format off
constexpr ConstantSeries constant_series[] = {
    {"EVENT_", false, define_label | event_label,
     "INIT ENTERLEVEL RESETWEAPONS RESETINVENTORY HOLSTER LOOKLEFT LOOKRIGHT SOARUP SOARDOWN "
     "CROUCH JUMP RETURNTOCENTER LOOKUP LOOKDOWN AIMUP FIRE CHANGEWEAPON GETSHOTRANGE "
     "GETAUTOAIMANGLE GETLOADTILE CHEATGETSTEROIDS CHEATGETHEAT CHEATGETBOOT CHEATGETSHIELD "
     "CHEATGETSCUBA CHEATGETHOLODUKE CHEATGETJETPACK CHEATGETFIRSTAID QUICKKICK INVENTORY "
     "USENIGHTVISION USESTEROIDS INVENTORYLEFT INVENTORYRIGHT HOLODUKEON HOLODUKEOFF USEMEDKIT "
     "USEJETPACK TURNAROUND DISPLAYWEAPON FIREWEAPON SELECTWEAPON MOVEFORWARD MOVEBACKWARD "
     "TURNLEFT TURNRIGHT STRAFELEFT STRAFERIGHT WEAPKEY1 WEAPKEY2 WEAPKEY3 WEAPKEY4 WEAPKEY5 "
     "WEAPKEY6 WEAPKEY7 WEAPKEY8 WEAPKEY9 WEAPKEY10 DRAWWEAPON DISPLAYCROSSHAIR DISPLAYREST "
     "DISPLAYSBAR RESETPLAYER INCURDAMAGE AIMDOWN GAME PREVIOUSWEAPON NEXTWEAPON SWIMUP "
     "SWIMDOWN GETMENUTILE SPAWN LOGO EGS DOFIRE PRESSEDFIRE USE PROCESSINPUT FAKEDOMOVETHINGS "
     "DISPLAYROOMS KILLIT LOADACTOR DISPLAYBONUSSCREEN DISPLAYMENU DISPLAYMENUREST "
     "DISPLAYLOADINGSCREEN ANIMATESPRITES NEWGAME SOUND CHECKTOUCHDAMAGE CHECKFLOORDAMAGE "
     "LOADGAME SAVEGAME PREGAME CHANGEMENU DAMAGEHPLANE ACTIVATECHEAT DISPLAYINACTIVEMENU "
     "DISPLAYINACTIVEMENUREST CUTSCENE DISPLAYCURSOR DISPLAYLEVELSTATS DISPLAYCAMERAOSD "
     "DISPLAYROOMSCAMERA DISPLAYSTART WORLD PREWORLD PRELEVEL DISPLAYSPIT DISPLAYFIST "
     "DISPLAYKNEE DISPLAYKNUCKLES DISPLAYSCUBA DISPLAYTIP DISPLAYACCESS MOVESECTOR "
     "MOVEEFFECTORS DISPLAYOVERHEADMAPTEXT PRELOADGAME POSTSAVEGAME PRECUTSCENE SKIPCUTSCENE "
     "SCREEN DISPLAYROOMSEND DISPLAYEND OPENMENUSOUND RECOGSOUND UPDATESCREENAREA DISPLAYBORDER "
     "SETDEFAULTS MAINMENUSCREEN NEWGAMESCREEN ENDLEVELSCREEN EXITGAMESCREEN EXITPROGRAMSCREEN "
     "ALTFIRE ALTWEAPON DISPLAYOVERHEADMAPPLAYER MENUCURSORLEFT MENUCURSORRIGHT MENUCURSORSHADE "
     "MENUSHADESELECTED PLAYLEVELMUSICSLOT CONTINUELEVELMUSICSLOT DISPLAYPOINTER LASTWEAPON "
     "DAMAGESPRITE POSTDAMAGESPRITE DAMAGEWALL DAMAGEFLOOR DAMAGECEILING DISPLAYROOMSCAMERATILE "
     "RESETGOTPICS VALIDATESTART NEWGAMECUSTOM INITCOMPLETE CAPIR PREUPDATEANGLES "
     "POSTUPDATEANGLES GETBONUSTILE PREACTORDAMAGE PREWEAPONSHOOT POSTWEAPONSHOOT "
     "OPERATEACTIVATORS"},
    {"PROJ_", false, define_label,
     "WORKSLIKE SPAWNS SXREPEAT SYREPEAT SOUND ISOUND VEL EXTRA DECAL TRAIL TXREPEAT TYREPEAT "
     "TOFFSET TNUM DROP CSTAT CLIPDIST SHADE XREPEAT YREPEAT PAL EXTRA_RAND HITRADIUS VEL_MULT "
     "OFFSET BOUNCES BSOUND RANGE FLASH_COLOR USERDATA"},
    {"STAT_", false, define_label,
     "DEFAULT ACTOR ZOMBIEACTOR EFFECTOR PROJECTILE MISC STANDABLE LOCATOR ACTIVATOR TRANSPORT "
     "PLAYER FX FALLER DUMMYPLAYER LIGHT"},
    {"STR_", false, define_label,
     "MAPNAME MAPFILENAME PLAYERNAME VERSION GAMETYPE VOLUMENAME YOURTIME PARTIME DESIGNERTIME "
     "BESTTIME USERMAPFILENAME REVISION"},
    {"PF_", true, define_label,
     "HITSCAN RPG BOUNCESOFFWALLS BOUNCESOFFMIRRORS KNEE WATERBUBBLES TIMED BOUNCESOFFSPRITES "
     "SPIT COOLEXPLOSION1 BLOOD LOSESVELOCITY NOAIM RANDDECALSIZE EXPLODEONTIMER RPG_IMPACT "
     "RADIUS_PICNUM ACCURATE_AUTOAIM FORCEIMPACT REALCLIPDIST ACCURATE NOSETOWNERSHADE "
     "RPG_IMPACT_DAMAGE - HITRADIUS_ADDITIVE"},
    {"SFLAG_", true, define_label,
     "SHADOW NVG NOSHADE - - BADGUY NOPAL NOEVENTS NOLIGHT USEACTIVATOR - NOCLIP - SMOOTHMOVE "
     "NOTELEPORT - - - - - NODAMAGEPUSH NOWATERDIP HURTSPAWNBLOOD GREENSLIMEFOOD REALCLIPDIST "
     "WAKEUPBADGUYS DAMAGEEVENT NOWATERSECTOR QUEUEDFORDELETE"},
};

constexpr std::pair<std::string_view, int> single_constants[] = {
    {"CLIPMASK0", 0x10001}, {"CLIPMASK1", 0x1000040}, {"GAMEARRAY_BOOLEAN", 0x100000},
    {"GAMEARRAY_INT16", 0x4000}, {"GAMEARRAY_INT8", 0x8000}, {"GAMEARRAY_RESTORE", 0x10},
    {"GAMEARRAY_UINT16", 0x14000}, {"GAMEARRAY_UINT8", 0x18000}, {"GAMEVAR_NODEFAULT", 0x400},
    {"GAMEVAR_NOMULTI", 0x80000}, {"GAMEVAR_NORESET", 0x20000}, {"GAMEVAR_PERACTOR", 0x2},
    {"GAMEVAR_PERPLAYER", 0x1}, {"GAMEVAR_SERIALIZE", 0x200000}, {"MAX_WEAPONS", 13},
    {"MAXSPRITES", 16384}, {"MAXSPRITESONSCREEN", 4096}, {"MAXSTATUS", 1024}, {"MAXTILES", 30720},
    {"MAXLEVELS", 64}, {"MAXVOLUMES", 7}, {"TILE_ANIM", 30716}, {"TILE_VIEWSCR", 30715},
};

constexpr VariableGroup variable_groups[] = {
    {{},
     "COOP FFIRE HITAG LOTAG MARKER MONSTERS_OFF MULTIMODE RESPAWN_INVENTORY RESPAWN_ITEMS "
     "RESPAWN_MONSTERS RETURN TEXTURE automapping cameraang cameraclock cameradist camerahoriz "
     "cameraq16ang cameraq16horiz camerasect camerax cameray cameraz currentweapon "
     "display_mirror gametype_flags gravitationalconstant gs gun_pos lastsavepos lastvisinc "
     "looking_angSR1 looking_arc randomseed weapon_xoffset weaponcount"},
    {{.read_only = true},
     "__sprite__ __actor__ __spriteext__ __sector__ __wall__ __player__ LEVEL NUMSECTORS "
     "NUMWALLS Numsprites THISACTOR VOLUME current_menu framerate myconnectindex numplayers "
     "numsectors screenpeek totalclock viewingrange windowx1 windowx2 windowy1 windowy2 xdim "
     "ydim yxaspect rendmode"},
    {{.per_player = true},
     "GRENADE_LIFETIME GRENADE_LIFETIME_VAR PIPEBOMB_CONTROL STICKYBOMB_LIFETIME "
     "STICKYBOMB_LIFETIME_VAR TRIPBOMB_CONTROL ANGRANGE AUTOAIMANGLE ZRANGE"},
    {{.per_player = true, .read_only = true},
     "WEAPON WORKSLIKE"},
};

constexpr std::pair<std::string_view, int> netduke32_constants[] = {
    {"GAMEVAR_NOMULTI_PERPLAYER", 0x80001}, {"GAMEVAR_NOMULTI_PERACTOR", 0x80002},
    {"MAXSECTORS", 4096}, {"MAXVOLUMES", 14}, {"SPECIALMUS", 15}, {"noclip", 8192},
};
constexpr std::string_view netduke32_events =
    "EVENT_ACTIVATESWITCH EVENT_BOTGETSPRITESCORE EVENT_DOQUAKE EVENT_FRAGGED";
constexpr std::string_view events_not_in_netduke32 =
    "EVENT_MOVESECTOR EVENT_MOVEEFFECTORS EVENT_DAMAGEHPLANE EVENT_CHECKFLOORDAMAGE "
    "EVENT_RECOGSOUND EVENT_PREACTORDAMAGE EVENT_OPERATEACTIVATORS";
constexpr VariableGroup netduke32_variables[] = {
    {{},
     "DMFLAGS myx myy myz myxvel myyvel myzvel myang myhoriz myhorizoff mycursectnum myonground "
     "myhardlanding myjumpingcounter myjumpingtoggle myreturntocenter omyx omyy omyz omyang "
     "omyhoriz omyhorizoff"},
    {{.read_only = true}, "predicting numteams"},
};

constexpr VariableGroup raze_variables[] = {
    {{},
     "COOP FFIRE MARKER MONSTERS_OFF MULTIMODE RESPAWN_INVENTORY RESPAWN_ITEMS RESPAWN_MONSTERS "
     "RETURN"},
    {{.read_only = true},
     "ATWITH HITAG LEVEL LOTAG TEXTURE THISACTOR VOLUME WEAPON WORKSLIKE"},
    {{.per_player = true},
     "ANGRANGE AUTOAIMANGLE GRENADE_LIFETIME GRENADE_LIFETIME_VAR PIPEBOMB_CONTROL "
     "STICKYBOMB_LIFETIME STICKYBOMB_LIFETIME_VAR TRIPBOMB_CONTROL ZRANGE"},
};
// clang-format on

// Each weapon has a variable for each of these, as in WEAPON1_CLIP.
constexpr std::string_view weapon_properties =
    "CLIP FIREDELAY FIRESOUND FLAGS FLASHCOLOR HOLDDELAY INITIALSOUND RELOAD RELOADSOUND1 "
    "RELOADSOUND2 SELECTSOUND SHOOTS SHOTSPERBURST SOUND2SOUND SOUND2TIME SPAWN SPAWNTIME "
    "TOTALTIME WORKSLIKE";

void add_variable(SymbolTable& names, std::string_view name, Variable variable) {
    variable.built_in = true;
    names[name].variable = variable;
}

void add_constants(SymbolTable& names) {
    for (const ConstantSeries& series : constant_series) {
        int place = 0;
        for (const std::string_view name : split_words(series.names)) {
            if (name != "-")
                names[names.keep(fmt::format("{}{}", series.prefix, name))].label = {
                    series.kinds, series.counts_bits ? 1 << place : place};
            ++place;
        }
    }
    for (const auto& [name, value] : single_constants)
        names[name].label = {define_label, value};
    names["NO"].label = {define_label | action_label | move_label | ai_label, 0};
}

void add_variables(SymbolTable& names, std::span<const VariableGroup> groups) {
    for (const VariableGroup& group : groups)
        for (const std::string_view name : split_words(group.names))
            add_variable(names, name, group.variable);
}

void add_eduke32_names(SymbolTable& names, const ConDialect& dialect) {
    add_constants(names);
    add_variables(names, variable_groups);
    for (const Structure& structure : structures(dialect))
        add_variable(names, structure.name, {.read_only = true});
    for (const char* name : {"gotpic", "gotsector", "radiusdmgstatnums", "show2dsector"})
        names[name].array = Array{.built_in = true};
    for (const char* name : {"tilesizx", "tilesizy"})
        names[name].array = Array{.read_only = true, .built_in = true};
}

void add_netduke32_names(SymbolTable& names) {
    add_variables(names, netduke32_variables);
    for (const auto& [name, value] : netduke32_constants)
        names[name].label = {define_label, value};
    int event = eduke32_con.limits.events;
    for (const std::string_view name : split_words(netduke32_events))
        names[name].label = {define_label | event_label, event++};
    for (const std::string_view name : split_words(events_not_in_netduke32))
        names[name].label = {};
}

} // namespace

void add_predefined_names(SymbolTable& names, const ConDialect& dialect) {
    if (dialect.descends_from_eduke32())
        add_eduke32_names(names, dialect);
    else
        add_variables(names, raze_variables);
    if (dialect.vocabulary == ConVocabulary::netduke32)
        add_netduke32_names(names);
    for (const std::string_view property : split_words(weapon_properties))
        for (int weapon = 0; weapon < dialect.limits.weapons; ++weapon)
            add_variable(names, names.keep(fmt::format("WEAPON{}_{}", weapon, property)),
                         {.per_player = true});
    for (const Structure& structure : structures(dialect))
        names[structure.name].structure = &structure;
}

} // namespace mw::script::con
