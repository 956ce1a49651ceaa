#include "script/con/keywords.hpp"

#include "base/text.hpp"

#include <unordered_set>

namespace mw::script::con {
namespace {

// Keywords that are read alike, separated by spaces.
struct KeywordGroup {
    Form form;
    std::string_view shape;
    std::string_view names;
};

constexpr int last_opcode_of_13d = 97;

// clang-format off
// Each name is followed by its opcode.
constexpr KeywordGroup classic_groups[] = {
    {Form::command, "", "fall 16 killit 22 resetactioncount 36 pstomp 38 resetplayer 42 "
                        "resetcount 47 wackplayer 61 operate 66 respawnhitag 83 tip 84 "
                        "getlastpal 95 pkick 96 mikesnd 97 tossweapon 104 nullop 106"},
    {Form::command, "n", "strength 11 addphealth 25 cstat 40 count 52 debug 68 endofgame 69 "
                         "spritepal 74 money 86 addkills 88 lotsofglass 93 addstrength 100 "
                         "cstator 101 mail 102 paper 103 sleeptime 105 clipdist 110"},
    {Form::command, "t", "shoot 13 spawn 31 cactor 77"},
    {Form::command, "s", "sound 15 soundonce 87 stopsound 89 globalsound 92"},
    {Form::command, "q", "quote 80"},
    {Form::command, "nn", "sizeto 28 sizeat 99"},
    {Form::command, "wn", "addammo 2 addweapon 23"},
    {Form::command, "tn", "debris 37 guts 58"},
    {Form::command, "in", "addinventory 48"},
    {Form::command, "n5", "hitradius 50"},
    {Form::command, "o4", "palfrom 14"},
    {Form::test, "", "ifcansee 5 ifhitweapon 6 ifdead 26 ifsquished 27 ifonwater 43 ifinwater 44 "
                     "ifcanshoottarget 45 ifactornotstayput 49 ifhitspace 63 ifoutside 64 "
                     "ifmultiplayer 65 ifinspace 67 ifbulletnear 70 ifrespawn 71 "
                     "ifinouterspace 81 ifnotmoving 82 ifawayfromwall 90 ifcanseetarget 91 "
                     "ifnosounds 109"},
    {Form::test, "n", "ifpdistl 8 ifpdistg 9 ifactioncount 35 ifcount 46 ifstrength 56 ifgapzl 62 "
                      "iffloordistl 72 ifceilingdistl 73 ifphealthl 78 ifspritepal 85 "
                      "ifgotweaponce 94 ifangdiffl 111"},
    {Form::test, "t", "ifwasweapon 33 ifactor 53 ifspawnedby 59"},
    {Form::test, "c", "ifrnd 3"},
    {Form::test, "I", "ifai 21"},
    {Form::test, "A", "ifaction 34"},
    {Form::test, "M", "ifmove 41"},
    {Form::test, "F", "ifp 51"},
    {Form::test, "in", "ifpinventory 75"},
    {Form::else_branch, "", "else 10"},         {Form::break_out, "", "break 12"},
    {Form::open_brace, "", "{ 29"},             {Form::close_brace, "", "} 30"},
    {Form::line_comment, "", "// 20"},          {Form::block_comment, "", "/* 39"},
    {Form::state, "", "state 17"},              {Form::action, "A", "action 7"},
    {Form::move, "Mf", "move 32"},              {Form::ai, "I", "ai 24"},
    {Form::actor, "", "actor 1 useractor 98"},  {Form::block_end, "", "enda 4 ends 18"},
    {Form::define, "", "define 19"},            {Form::include, "", "include 55"},
    {Form::level, "", "definelevelname 0"},     {Form::volume_name, "", "definevolumename 107"},
    {Form::quote, "", "definequote 79"},        {Form::skill_name, "", "defineskillname 108"},
    {Form::sound, "", "definesound 57"},        {Form::music, "", "music 54"},
    {Form::startup, "", "gamestartup 60"},      {Form::setting, "l", "betaname 76"},
};

constexpr KeywordGroup eduke32_groups[] = {
    // Variables. A name that ends in "var" takes a constant; its other spellings take any operand.
    {Form::variable, "", "gamevar var"},
    {Form::command, "Vn", "setvar addvar subvar andvar orvar xorvar shiftvarl shiftvarr randvar "
                          "displayrandvar"},
    {Form::command, "Vx", "setvarvar addvarvar subvarvar andvarvar orvarvar xorvarvar shiftvarvarl "
                          "shiftvarvarr randvarvar displayrandvarvar set add sub and or xor shiftl "
                          "shiftr rand"},
    {Form::command, "Vz", "mulvar divvar modvar"},
    {Form::command, "Vy", "mulvarvar divvarvar modvarvar mul div mod divrd"},
    {Form::test, "vn", "ifvare ifvarn ifvarl ifvarle ifvarg ifvarge ifvara ifvarae ifvarb ifvarbe "
                       "ifvarand ifvaror ifvarxor ifvareither ifvarboth"},
    {Form::test, "vx", "ifvarvare ifvarvarn ifvarvarl ifvarvarle ifvarvarg ifvarvarge ifvarvara "
                       "ifvarvarae ifvarvarb ifvarvarbe ifvarvarand ifvarvaror ifvarvarxor "
                       "ifvarvareither ifvarvarboth ife ifn ifl ifle ifg ifge ifa ifae ifb ifbe "
                       "ifand ifor ifxor ifeither ifboth"},

    // Arrays.
    {Form::array, "", "gamearray array"},       {Form::swap_arrays, "", "swaparrays"},
    {Form::command, "Ev", "setarray"},          {Form::command, "eEv", "copy"},
    {Form::command, "aV", "getarraysize"},      {Form::command, "rv", "resizearray"},
    {Form::command, "an", "readarrayfromfile writearraytofile"},
    {Form::command, "a+", "getarraysequence getarrayseq"},
    {Form::command, "a*", "setarraysequence setarrayseq"},

    // Structures.
    {Form::get_member, "sprite", "getactor geta"},   {Form::set_member, "sprite", "setactor seta"},
    {Form::get_member, "player", "getplayer getp"},  {Form::set_member, "player", "setplayer setp"},
    {Form::get_member, "sector", "getsector gets"},  {Form::set_member, "sector", "setsector sets"},
    {Form::get_member, "wall", "getwall getw"},      {Form::set_member, "wall", "setwall setw"},
    {Form::get_member, "input", "getinput geti"},    {Form::set_member, "input", "setinput seti"},
    {Form::get_member, "tspr", "gettspr"},           {Form::set_member, "tspr", "settspr"},
    {Form::get_member, "tiledata", "gettiledata"},   {Form::set_member, "tiledata", "settiledata"},
    {Form::get_member, "userdef", "getuserdef getu"},
    {Form::set_member, "userdef", "setuserdef setu"},
    {Form::get_member, "projectile", "getprojectile"},
    {Form::set_member, "projectile", "setprojectile"},
    {Form::get_member, "thisprojectile", "getthisprojectile"},
    {Form::set_member, "thisprojectile", "setthisprojectile"},
    {Form::get_member, "actorvar", "getactorvar getav"},
    {Form::set_member, "actorvar", "setactorvar setav"},
    {Form::get_member, "playervar", "getplayervar getpv"},
    {Form::set_member, "playervar", "setplayervar setpv"},

    // Blocks and the flow of control.
    {Form::event, "", "onevent appendevent"},   {Form::block_end, "", "endevent"},
    {Form::new_state, "", "defstate"},          {Form::extend_state, "", "appendstate prependstate"},
    {Form::load_actor, "", "eventloadactor"},   {Form::include_default, "", "includedefault"},
    {Form::include_optional, "", "includeoptional"},
    {Form::switch_start, "v", "switch"},        {Form::switch_end, "", "endswitch"},
    {Form::case_label, "", "case default"},     {Form::for_loop, "", "for"},
    {Form::loop_jump, "", "exit continue"},     {Form::return_out, "", "return"},
    {Form::terminate, "", "terminate"},
    {Form::loop, "vn", "whilevare whilevarn whilevarl"},
    {Form::loop, "vx", "whilevarvare whilevarvarn whilevarvarl whilee whilen whilel"},
    {Form::test, "", "ifclient ifserver ifplaybackon"},
    {Form::test, "n", "ifplayersl"},            {Form::test, "s", "ifsound"},
    {Form::test, "v", "ifcutscene"},            {Form::test, "vS", "ifactorsound"},

    // Other commands, by shape.
    {Form::command, "", "flash savemapstate loadmapstate gettextureceiling gettexturefloor "
                        "insertspriteq sectgethitag sectgetlotag spgethitag spgetlotag startscreen "
                        "stopallmusic stopallsounds yield"},
    {Form::command, "n", "activate endoflevel save savenn"},
    {Form::command, "q", "print"},
    {Form::command, "S", "sound soundvar soundonce soundoncevar stopsound stopsoundvar globalsound "
                         "globalsoundvar screensound"},
    {Form::command, "T", "shoot shootvar eshoot eshootvar espawn espawnvar qspawn qspawnvar "
                         "eqspawn eqspawnvar"},
    {Form::command, "v", "activatecheat addlog addlogvar al angoff angoffvar capia "
                         "checkactivatormotion checkavailinven checkavailweapon clearmapstate "
                         "cmenu echo guniqhudid inittimer jump __yieldjump lockplayer movesector "
                         "quake resetplayerflags savegamevar "
                         "sectclearinterpolation sectsetinterpolation setactorangle setgamepalette "
                         "setmusicposition setplayerangle startcutscene starttrack starttrackvar "
                         "time userquote"},
    {Form::command, "H", "operatemasterswitches operaterespawns"},
    {Form::command, "Hv", "operateactivators"},
    {Form::command, "vS", "actorsound stopactorsound"},
    {Form::command, "vT", "zshoot zshootvar ezshoot ezshootvar"},
    {Form::command, "vv", "activatebysector addweapon addweaponvar capis changespritesect "
                          "changespritestat getgamefuncbind getpname "
                          "operatesectors preloadtrackslotforswap qgetsysstr qstrcat qstrcpy "
                          "setaspect smaxammo spawnceilingglass spawnwallglass "
                          "spawnwallstainedglass ssp startlevel starttrackslot swaptrackslot"},
    {Form::command, "v3", "dragpoint getkeyname qstrncat setactorsoundpitch"},
    {Form::command, "v4", "nextsectorneighborz qsubstr screenpal setsprite"},
    {Form::command, "v5", "drawline256 hitradius hitradiusvar"},
    {Form::command, "v6", "drawlinergb"},
    {Form::command, "V", "abs klabs inv displayrand findotherplayer findplayer getactorangle "
                         "getangletotarget getcurraddress getmusicposition getplayerangle getticks "
                         "readgamevar"},
    {Form::command, "Vv", "cos sin divr divru headspritesect headspritestat nextspritesect "
                          "nextspritestat prevspritesect prevspritestat qstrlen sectorofwall"},
    {Form::command, "Vvv", "calchypotenuse clamp dist ldist getangle getincangle getclosestcol"},
    {Form::command, "Vv3", "divscale mulscale scalevar"},
    {Form::command, "vV", "sqrt gmaxammo"},
    {Form::command, "vvV", "canseespr qstrcmp updatesector updatesectorneighbor"},
    {Form::command, "v3V", "getceilzofslope getflorzofslope updatesectorz updatesectorneighborz"},
    {Form::command, "tvV", "findnearactor findnearactorvar findnearactor3d findnearactor3dvar "
                           "findnearsprite findnearspritevar findnearsprite3d findnearsprite3dvar"},
    {Form::command, "tvvV", "findnearactorz findnearactorzvar findnearspritez findnearspritezvar"},
    {Form::command, "V3vVv6", "clipmove clipmovenoslide"},
    {Form::command, "v10V4", "lineintersect rayintersect"},
    {Form::command, "v4V4vv", "getzrange"},     {Form::command, "v7V6v", "hitscan"},
    {Form::command, "v8V?", "cansee"},          {Form::command, "v5V4vv", "neartag"},
    {Form::command, "v5VV", "rotatepoint"},     {Form::command, "V8", "gettimedate"},
    {Form::command, "v5V", "movesprite"},       {Form::command, "VVv16", "qstrdim"},
    {Form::command, "vv*", "qsprintf"},         {Form::requote, "", "redefinequote qputs"},
    {Form::command, "Vv?3", "getngcflags"},     {Form::command, "vv?3", "setngcflags"},

    {Form::drawing, "v5", "minitext myos myosx"},
    {Form::drawing, "v6", "myospal myospalx"},
    {Form::drawing, "v10", "showview showviewunbiased showviewq16 showviewq16unbiased"},
    {Form::drawing, "v11", "gametext digitalnumber"},
    {Form::drawing, "v12", "gametextz digitalnumberz rotatesprite rotatesprite16"},
    {Form::drawing, "v13", "rotatespritea"},
    {Form::drawing, "v20", "screentext"},

    // Settings.
    {Form::quote, "", "string"},                {Form::def_name, "", "setdefname"},
    {Form::sprite_flags, "v", "spriteflags"},
    {Form::top_setting, "t", "damageeventtile spritenopal spritenoshade spritenvg spriteshadow"},
    {Form::top_setting, "tt", "damageeventtilerange"},
    {Form::top_setting, "ttn", "precache"},     {Form::top_setting, "tnn", "defineprojectile"},
    {Form::setting, "", "dynamicremap dynamicsoundremap"},
    {Form::setting, "n", "enhanced scriptsize shadeto"},
    {Form::setting, "nn", "cheatkeys ck"},      {Form::setting, "C", "undefinecheat udc"},
    {Form::setting, "Ck", "definecheat dc"},    {Form::setting, "Cl", "definecheatdescription dcd"},
    {Form::setting, "g", "undefinegamefunc"},   {Form::setting, "gl", "definegamefuncname"},
    {Form::setting, "b", "undefinevolume"},     {Form::setting, "bn", "definevolumeflags"},
    {Form::setting, "bL", "undefinelevel"},     {Form::setting, "K", "undefineskill"},
    {Form::setting, "Gnl", "definegametype"},   {Form::setting, "l", "setgamename"},
    {Form::setting, "k", "setcfgname"},
};

constexpr KeywordGroup netduke32_groups[] = {
    {Form::command, "v6V", "distvar"},          {Form::command, "v4V", "ldistvar"},
    {Form::command, "vvV", "interpolate"},      {Form::command, "vv", "getteamname"},
};

constexpr KeywordGroup raze_groups[] = {
    {Form::command, "", "addlog gettexturewall"},           {Form::setting, "tk", "mapvoxel"},
};

constexpr std::string_view eduke32_words_not_in_netduke32 =
    "__yieldjump activate al appendstate calchypotenuse capia capis ck clamp clipmove "
    "clipmovenoslide continue copy dc dcd definecheatdescription definevolumeflags divr divrd "
    "divru divscale drawline256 drawlinergb echo endoflevel exit geta getav geti getp getpv gets "
    "getu getw seta setav seti setp setpv sets setu setw getarrayseq getarraysequence setarrayseq "
    "setarraysequence getclosestcol getgamefuncbind getmusicposition setmusicposition getngcflags "
    "setngcflags ifa ifae ifb ifbe ifboth ifvara ifvarae ifvarb ifvarbe ifvarboth ifvarvara "
    "ifvarvarae ifvarvarb ifvarvarbe ifvarvarboth ifclient ifcutscene ifplaybackon ifplayersl "
    "ifserver includedefault includeoptional klabs lineintersect movesector nextsectorneighborz "
    "preloadtrackslotforswap prependstate print qputs qstrcmp qstrncat rand rayintersect "
    "resetplayerflags scalevar screenpal sectorofwall setactorsoundpitch shadeto showviewq16 "
    "showviewq16unbiased showviewunbiased spawnceilingglass spawnwallglass spawnwallstainedglass "
    "startcutscene startscreen starttrackslot stopallmusic string swaparrays swaptrackslot "
    "terminate udc undefinecheat undefinegamefunc undefinelevel undefineskill undefinevolume "
    "updatesectorneighbor updatesectorneighborz whilee whilel whilevare whilevarl whilevarvare "
    "whilevarvarl yield";

constexpr std::string_view eduke32_words_in_raze =
    "gamevar onevent endevent addlogvar enhanced ifplaybackon setvar addvar subvar mulvar divvar "
    "modvar andvar orvar xorvar randvar setvarvar addvarvar subvarvar mulvarvar divvarvar "
    "modvarvar andvarvar orvarvar xorvarvar randvarvar ifvarl ifvarg ifvare ifvarn ifvarand "
    "ifvarvarl ifvarvarg ifvarvare ifvarvarn ifvarvarand getsector setsector getwall setwall "
    "getactor setactor getactorvar setactorvar getplayer setplayer getuserdef setuserdef "
    "getactorangle setactorangle getplayerangle setplayerangle spgetlotag spgethitag sectgetlotag "
    "sectgethitag ifsound gettexturefloor gettextureceiling starttrack getangletotarget lockplayer "
    "findnearactor findnearactorvar espawn espawnvar sqrt sin eventloadactor myos myospal myosx "
    "myospalx switch case default endswitch displayrand gmaxammo smaxammo startlevel shadeto "
    "ifplayersl endoflevel";

constexpr Iteration iteration_table[] = {
    {"allsprites", false}, {"allsectors", false}, {"allwalls", false}, {"drawnsprites", false},
    {"activelights", false}, {"lights", false}, {"range", true}, {"loopofwall", true},
    {"allspritesbystat", true}, {"allspritesbysect", true},
    {"spritesofsector", true}, {"sprofsec", true}, {"spritesofstatus", true}, {"sprofstat", true},
    {"wallsofsector", true}, {"walofsec", true},
};
// clang-format on

std::uint8_t vocabularies_with_eduke32s(std::string_view word) {
    const auto set_of = [](std::string_view text) {
        const std::vector<std::string_view> words = split_words(text);
        return std::unordered_set(words.begin(), words.end());
    };
    static const auto not_in_netduke32 = set_of(eduke32_words_not_in_netduke32);
    static const auto in_raze = set_of(eduke32_words_in_raze);
    return bit_of(ConVocabulary::eduke32) |
           (not_in_netduke32.contains(word) ? 0 : bit_of(ConVocabulary::netduke32)) |
           (in_raze.contains(word) ? bit_of(ConVocabulary::raze) : 0);
}

std::vector<Keyword> list_keywords() {
    constexpr std::uint8_t all = UINT8_MAX;
    constexpr std::uint8_t after_13d = all ^ bit_of(ConVocabulary::v13d);
    std::vector<Keyword> keywords{{"definevoxel", Form::voxel, "", bit_of(ConVocabulary::cduke)}};
    for (const KeywordGroup& group : classic_groups) {
        const std::vector<std::string_view> words = split_words(group.names);
        for (std::size_t i = 0; i < words.size(); i += 2) {
            const int opcode = parse_number<int>(words[i + 1]).value_or(-1);
            keywords.push_back({words[i], group.form, group.shape,
                                opcode <= last_opcode_of_13d ? all : after_13d, opcode});
        }
    }
    const auto add = [&](std::span<const KeywordGroup> groups, auto vocabularies_with) {
        for (const KeywordGroup& group : groups)
            for (const std::string_view name : split_words(group.names))
                keywords.push_back({name, group.form, group.shape, vocabularies_with(name)});
    };
    add(eduke32_groups, vocabularies_with_eduke32s);
    add(netduke32_groups, [](std::string_view) { return bit_of(ConVocabulary::netduke32); });
    add(raze_groups, [](std::string_view) { return bit_of(ConVocabulary::raze); });
    return keywords;
}

} // namespace

std::span<const Keyword> all_keywords() {
    static const std::vector<Keyword> keywords = list_keywords();
    return keywords;
}

std::span<const Iteration> iterations() {
    return iteration_table;
}

} // namespace mw::script::con
