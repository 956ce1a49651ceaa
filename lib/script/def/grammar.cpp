#include "script/def/grammar.hpp"

#include "base/name.hpp"

namespace mw::script::def {
namespace {

constexpr DefLevel jf = DefLevel::jfbuild;
constexpr DefLevel ed = DefLevel::eduke32;
constexpr DefLevel nb = DefLevel::nblood;

// clang-format off
constexpr Keyword ifmatch[] = {{"crc32", "n"}, {"size", "nn"}};

constexpr Keyword voxel[] = {
    {"tile", "t"}, {"tile0", "t"}, {"tile1", "t"}, {"scale", "r"},
    {"ifmatch", "", ed, ifmatch}, {"notrans", "", ed}, {"rotate", "", nb}};

constexpr Keyword tile_from_texture[] = {
    {"file name", "p"}, {"alphacut", "n"}, {"xoffset xoff", "n"}, {"yoffset yoff", "n"},
    {"texhitscan"}, {"nofullbright"}, {"texture"}, {"truenpot"}, {"ifcrc", "n"},
    {"ifmatch", "", jf, ifmatch},
    {"extra", "n", nb}, {"surface", "n", nb}, {"voxel", "n", nb}, {"view", "n", nb},
    {"shade", "n", nb}};

constexpr Keyword copy_tile[] = {
    {"tile", "t"}, {"pal", "n"}, {"xoffset xoff", "n"}, {"yoffset yoff", "n"},
    {"texhitscan"}, {"nofullbright"}};

constexpr Keyword art_file[] = {{"file", "f"}, {"tile", "t"}};

constexpr Keyword model_frame[] = {
    {"frame name", "w"}, {"tile", "t"}, {"tile0", "t"}, {"tile1", "t"},
    {"pal", "n", ed}, {"smoothduration", "r", ed}};
constexpr Keyword model_anim[] = {{"frame0", "w"}, {"frame1", "w"}, {"fps", "r"}, {"flags", "n"}};
constexpr Keyword model_skin[] = {
    {"pal", "n"}, {"file", "p"}, {"surf surface", "i"},
    {"scale intensity detailscale", "r", ed}, {"specpower specularpower parallaxscale", "r", ed},
    {"specfactor specularfactor parallaxbias", "r", ed},
    {"nocompress nodownsize forcefilter artquality", "", ed}};
constexpr Keyword model_hud[] = {
    {"tile", "t"}, {"tile0", "t"}, {"tile1", "t"}, {"xadd yadd zadd", "r"}, {"angadd", "n"},
    {"hide nobob flipped nodepth"}, {"fov", "n", ed}};
constexpr Keyword model[] = {
    {"scale", "r"}, {"shade", "i"}, {"zadd", "r"}, {"frame", "", jf, model_frame},
    {"anim", "", jf, model_anim}, {"skin", "", jf, model_skin}, {"hud", "", jf, model_hud},
    {"yoffset", "r", ed}, {"flags", "i", ed}, {"detail glow specular normal", "", ed, model_skin}};

constexpr Keyword texture_layer[] = {
    {"file name", "p"}, {"alphacut", "r"}, {"nocompress"},
    {"xscale scale detailscale intensity", "r", ed}, {"yscale", "r", ed},
    {"specpower specularpower parallaxscale", "r", ed},
    {"specfactor specularfactor parallaxbias", "r", ed},
    {"nodownsize forcefilter artquality indexed", "", ed}, {"orig_sizex orig_sizey", "i", ed}};
constexpr Keyword texture[] = {
    {"pal", "n", jf, texture_layer}, {"glow", "", jf, texture_layer},
    {"detail specular normal", "", ed, texture_layer}};

constexpr Keyword skybox[] = {
    {"tile", "t"}, {"pal", "n"}, {"front ft forward", "p"}, {"right rt", "p"}, {"back bk", "p"},
    {"left lf lt", "p"}, {"top up ceiling ceil", "p"}, {"bottom dn floor down", "p"},
    {"nocompress nodownsize forcefilter artquality indexed", "", ed}};
constexpr Keyword multi_sky[] = {
    {"horizfrac", "n"}, {"yoffset", "n"}, {"lognumtiles", "n"}, {"yscale", "n"}, {"tile panel", "nn"}};

constexpr Keyword tint[] = {
    {"pal flags", "n"}, {"red r green g blue b", "i"},
    {"shadered sr shadegreen sg shadeblue sb", "i", ed}};
constexpr Keyword fog[] = {{"red r", "i"}, {"green g", "i"}, {"blue b", "i"}};
constexpr Keyword make_lookup[] = {
    {"pal", "n"}, {"remappal", "n"}, {"nofloorpal", "n"}, {"remapself"},
    {"red r", "i"}, {"green g", "i"}, {"blue b", "i"}};
constexpr Keyword high_lookup[] = {{"basepal pal", "n"}, {"file", "f"}};
constexpr Keyword raw[] = {{"file", "f"}, {"offset", "i"}, {"shiftleft", "i"}, {"noshades"}};
constexpr Keyword base_palette[] = {{"raw", "", jf, raw}, {"copy", "n"}, {"undef"}};
constexpr Keyword lookup[] = {
    {"raw", "", jf, raw}, {"copy", "n"}, {"undef"}, {"floorpal"}, {"nofloorpal"},
    {"fogpal", "", jf, fog}, {"makepalookup", "", jf, make_lookup}};
constexpr Keyword blend_side[] = {{"src sfactor top dst dfactor bottom", "w"}, {"alpha", "r"}};
constexpr Keyword gl_blend[] = {{"forward reverse both", "", jf, blend_side}};
constexpr Keyword blend_table[] = {
    {"raw", "", jf, raw}, {"copy", "n"}, {"undef"}, {"glblend", "", jf, gl_blend}};

// mapfile only says which map is meant, and mapart is the start of several names.
constexpr Keyword map_info[] = {
    {"mapfile maptitle", "w"}, {"mapmd4", "w"}, {"mapart", "w"}, {"mhkfile", "a"}};
constexpr Keyword music[] = {{"id", "w"}, {"file", "u"}};
constexpr Keyword sound[] = {
    {"id minpitch maxpitch priority type distance", "n"}, {"file", "s"}, {"volume", "r"}};
constexpr Keyword cutscene[] = {
    {"delay", "i"}, {"aspect", "rr"}, {"sounds", "", jf, {}, true},
    {"forcefilter forcenofilter texturefilter"}};
constexpr Keyword sub_choice[] = {{"name", "w"}, {"locked hidden usercontent"}};
constexpr Keyword choice[] = {
    {"name", "w"}, {"locked hidden usercontent"}, {"choice", "n", jf, sub_choice}};
constexpr Keyword game_choices[] = {{"choice", "n", jf, choice}};
constexpr Keyword localization[] = {{"string str text", "ww"}};
constexpr Keyword tile_font[] = {{"character char chr", "wn"}};

constexpr Keyword def_file[] = {
    {"voxel", "f", jf, voxel}, {"definevoxel", "f"}, {"definevoxeltiles", "tt"},
    {"include #include", "w"}, {"includedefault #includedefault", "", ed},
    {"define #define", "wn"}, {"echo", "w"},

    // Tiles. JFBuild reads past tilefromtexture and setuptilerange, and does nothing.
    {"tilefromtexture", "t", ed, tile_from_texture}, {"dummytilefrompic", "tp", ed},
    {"copytile", "t", ed, copy_tile}, {"artfile", "", ed, art_file},
    {"dummytile", "tnn", ed}, {"dummytilerange", "ttii", ed},
    {"setuptile", "tnnnn", ed}, {"setuptilerange", "ttiinn", ed},
    {"undefinetile", "t", ed}, {"undefinetilerange", "tt", ed}, {"animtilerange", "ttnn", ed},
    {"texhitscanrange", "tt", ed}, {"nofullbrightrange", "tt", ed},
    {"alphahack", "tr", ed}, {"alphahackrange", "ttr", ed},
    {"multipsky", "n", ed, multi_sky}, {"tilefont", "t", ed, tile_font},

    // High-resolution textures and models.
    {"texture tile", "t", jf, texture}, {"skybox", "", jf, skybox}, {"model", "m", jf, model},
    {"definetexture", "tniiiip"}, {"defineskybox", "tnnpppppp"},
    {"definemodel", "mri"}, {"definemodelframe", "wtt"}, {"definemodelanim", "wwri"},
    {"definemodelskin", "np"}, {"selectmodelskin", "n"},
    {"undefmodel", "t"}, {"undefmodelrange", "tt"}, {"undefmodelof", "t"},
    {"undeftexture", "t"}, {"undeftexturerange", "tt"},

    // Colours.
    {"tint", "", jf, tint}, {"definetint", "niiii"},
    {"basepalette", "n", ed, base_palette}, {"palookup", "n", ed, lookup},
    {"blendtable", "n", ed, blend_table}, {"makepalookup", "", ed, make_lookup},
    {"highpalookup", "", ed, high_lookup}, {"fogpal", "niii", ed}, {"nofloorpalrange", "nn", ed},
    {"undefbasepaletterange", "nn", ed}, {"undefpalookuprange", "nn", ed},
    {"undefblendtablerange", "nn", ed}, {"numalphatables", "i", ed}, {"shadefactor", "i", ed},
    {"spritecol", "tii", ed}, {"2dcol", "iiii", ed}, {"2dcolidxrange", "iii", ed},
    {"addplayercolor", "iw", ed}, {"delplayercolor", "i", ed},

    // The game around the engine.
    {"music", "", ed, music}, {"sound", "", ed, sound}, {"cutscene", "a", ed, cutscene},
    {"animsounds", "w", ed, {}, true}, {"keyconfig", "", ed, {}, true},
    {"mapinfo", "", ed, map_info}, {"newgamechoices", "", ed, game_choices},
    {"localization", "w", ed, localization}, {"loadgrp", "a", ed}, {"cachesize", "i", ed},
    {"noautoload", "", ed}, {"globalflags", "i", ed}, {"globalgameflags", "i", ed},
    {"rffdefineid", "wwiw", nb}, {"renamefile", "nnw", nb},
    {"defineqav", "n", DefLevel::raze, {}, true},
    {"includeif", "ww", DefLevel::buildgdx}};

constexpr Keyword grpinfo[] = {
    {"name", "w"}, {"scriptname", "w"}, {"defname", "w"}, {"rtsname", "w"},
    {"size", "w"}, {"crc", "w"}, {"dependency flags", "w"}};

constexpr Keyword sw_level[] = {
    {"title name description", "w"}, {"filename file fn levelname", "a"},
    {"song music songname", "u"}, {"cdatrack cdtrack besttime partime", "i"}};
constexpr Keyword swcustom_file[] = {
    {"map level", "i", jf, sw_level}, {"episode skill inventory", "i", jf, {}, true},
    {"weapon", "w", jf, {}, true}, {"cookie fortune gotkey needkey", "", jf, {}, true},
    {"secret quit", "w"}};
// clang-format on

constexpr Keyword grpinfo_file[] = {{"grpinfo", "", jf, grpinfo}};

} // namespace

std::span<const Keyword> def_statements() {
    return def_file;
}

std::span<const Keyword> grpinfo_statements() {
    return grpinfo_file;
}

std::span<const Keyword> swcustom_statements() {
    return swcustom_file;
}

const Keyword* find_keyword(std::span<const Keyword> keywords, std::string_view word) {
    for (const Keyword& keyword : keywords)
        for (std::string_view rest = keyword.spellings; !rest.empty();) {
            const std::string_view spelling = rest.substr(0, rest.find(' '));
            if (equal_ignoring_case(spelling, word))
                return &keyword;
            rest.remove_prefix(std::min(spelling.size() + 1, rest.size()));
        }
    return nullptr;
}

} // namespace mw::script::def
