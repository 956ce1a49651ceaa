#include "base/text.hpp"
#include "script/con/predefined.hpp"

namespace mw::script::con {
namespace {

// A star marks a member that takes an operand of its own, as ammo_amount takes the weapon.
constexpr std::string_view sprite_members =
    "alpha ang angoff blend clipdist cstat detail extra hitag htactorstayput htang htbposx "
    "htbposy htbposz htceilingz htcgg htdispicnum htextra htflags htfloorz htfloorzoffset "
    "htg_t* htlastvx htlastvy htmovflag htowner htpicnum httempang httimetosleep htumovflag "
    "htwaterzoffset isvalid lotag mdflags mdposxoff mdposyoff mdposzoff mdxoff mdyoff mdzoff "
    "movflags owner pal picnum pitch roll sectnum shade statnum uhitag ulotag x xoffset "
    "xpanning xrepeat xvel y yoffset ypanning yrepeat yvel z zvel";

constexpr std::string_view player_members =
    "access_incs access_spritenum access_wallnum actors_killed actorsqu aim_mode airleft "
    "ammo_amount* ang angvel auto_aim autostep autostep_sbw bobcounter bobposx bobposy "
    "boot_amount bsubweapon* buttonpalette cheat_phase clipdist connected crack_time "
    "crouch_toggle crouchspeedmodifier crouchzincrement curr_weapon cursectnum customexitsound "
    "dead_flag deaths dummyplayersprite extra_extra8 falling_counter firstaid_amount fist_incs "
    "floorzcutoff floorzoffset floorzrebound footprintcount footprintpal footprintshade frag "
    "frag_ps fraggedself frags* fta ftq gm got_access gotweapon* gravity hard_landing "
    "hbomb_hold_delay hbomb_on heat_amount heat_on holoduke_amount holoduke_on holster_weapon "
    "horiz horizoff hudpal hurt_delay i index interface_toggle invdisptime inven_icon "
    "jetpack_amount jetpack_on jetpackzincrement jumping_counter jumping_toggle kickback_pic "
    "knee_incs knuckle_incs last_extra last_full_weapon last_pissed_time last_quick_kick "
    "last_used_weapon last_weapon loogcnt loogiex* loogiey* look_ang max_actors_killed "
    "max_ammo_amount* max_player_health max_secret_rooms max_shield_amount maxswimzvel "
    "minswimzvel minwaterzdist movement_lock name newowner numloogs oang ohoriz ohorizoff "
    "olook_ang on_crane on_ground on_warping_sector one_eighty_count oposx oposy oposz opyoff "
    "oq16ang oq16horiz oq16horizoff orotscrnang over_shoulder_on palette palookup pals* "
    "pals_time parallax_sectnum player_par posx posxv posy posyv posz poszv pycount pyoff "
    "q16ang q16angvel q16horiz q16horizoff quick_kick random_club_frame rapid_fire_hold "
    "reloading return_to_center rotscrnang runspeed sbs scream_voice scuba_amount scuba_on "
    "secret_rooms shield_amount show_empty_weapon shrunkzoffset somethingonplayer sound_pitch "
    "spritebridge spritezoffset steroids_amount subweapon swimspeedmodifier swimzincrement team "
    "timebeforeexit tipincs toggle_key_flag transporter_hold truecz truefz visibility "
    "wackedbyactor walking_snd_toggle wantweaponfire waterzoffset weapon_ang weapon_pos "
    "weapon_sway weaponswitch weapreccnt weaprecs* zoom";

constexpr std::string_view userdef_members =
    "althud auto_run automsg autosave autovote brightness camera_time camerasprite cashman "
    "clipping color const_visibility coop coords crosshair crosshairscale default_skill "
    "default_volume democams detail display_bonus_screen draw_y draw_yxaspect drawweapon "
    "entered_name eog executions ffire fola folavel folfvel folsvel folx foly fov from_bonus "
    "fta_on gamepadactive gametext_pal gametext_paldeselected gametext_paldeselected_right "
    "gametext_paldisabled gametext_paldisabled_right gametext_palselected "
    "gametext_palselected_right gametext_tracking gametext_xspace gametext_zoom gametypeflags "
    "global_b global_g global_r globalflags globalgameflags god hudontop idplayers kick_mode "
    "last_camsprite last_level last_overhead level_number levelstats lockout m_coop m_ffire "
    "m_gametypeflags m_level_number m_marker m_monsters_off m_newgamecustom m_newgamecustoml3 "
    "m_newgamecustomsub m_noexits m_origin_x m_origin_y m_player_skill m_recstat "
    "m_respawn_inventory m_respawn_items m_respawn_monsters m_user_map m_volume_number marker "
    "maxspritesonscreen menu_scrollbartilenum menu_scrollbarz menu_scrollcursorz "
    "menu_shadedeselected menu_shadedisabled menu_slidebarmargin menu_slidebarz "
    "menu_slidecursorz menubackground menutext_pal menutext_paldeselected "
    "menutext_paldeselected_right menutext_paldisabled menutext_paldisabled_right "
    "menutext_palselected menutext_palselected_right menutext_tracking menutext_xspace "
    "menutext_zoom menutitle_pal mgametext_tracking minitext_pal minitext_paldeselected "
    "minitext_paldeselected_right minitext_paldisabled minitext_paldisabled_right "
    "minitext_palselected minitext_palselected_right minitext_tracking minitext_xspace "
    "minitext_zoom monsters_off mouseaiming mouseflip msgdisptime multimode music_episode "
    "music_level musictoggle newgamecustomopen newgamecustomsubopen* noexits obituaries "
    "overhead_on pause_on player_skill playerai playerbest pwlockout reccnt recstat "
    "quote_yoffset "
    "respawn_inventory respawn_items respawn_monsters return* ridecule* runkey_mode savegame* "
    "screen_size screen_tilting screenarea_x1 screenarea_x2 screenarea_y1 screenarea_y2 "
    "screenfade scrollmode secretlevel shadow_pal shadows show_help show_level_text showallmap "
    "showweapons slidebar_paldisabled slidebar_palselected soundtoggle statusbarcustom "
    "statusbarflags statusbarmode statusbarrange statusbarscale team textscale tickrate "
    "usehightile usemodels user_map user_name* userbyteversion usevoxels uw_framerate viewbob "
    "vm_distance vm_player vm_sprite volume_number warp_on weaponscale weaponsway weaponswitch";

constexpr std::string_view sector_members =
    "ceilingbunch ceilingpal ceilingpicnum ceilingshade ceilingslope ceilingstat "
    "ceilingxpanning ceilingypanning ceilingz ceilingzgoal ceilingzvel extra floorbunch "
    "floorpal floorpicnum floorshade floorslope floorstat floorxpanning floorypanning floorz "
    "floorzgoal floorzvel fogpal hitag lotag uhitag ulotag visibility wallnum wallptr";

constexpr std::string_view wall_members =
    "ang blend cstat extra hitag lotag nextsector nextwall overpicnum pal picnum point2 shade "
    "uhitag ulotag x xpanning xrepeat y ypanning yrepeat";

constexpr std::string_view tspr_members =
    "tsprang tsprblend tsprclipdist tsprcstat tsprextra tsprhitag tsprlotag tsprowner tsprpal "
    "tsprpicnum tsprsectnum tsprshade tsprstatnum tsprx tsprxoffset tsprxrepeat tsprxvel tspry "
    "tspryoffset tspryrepeat tspryvel tsprz tsprzvel";

constexpr std::string_view projectile_members =
    "bounces bsound clipdist cstat decal drop extra extra_rand flashcolor hitradius isound "
    "offset pal range shade sound spawns sxrepeat syrepeat tnum toffset trail txrepeat tyrepeat "
    "userdata vel velmult workslike xrepeat yrepeat";

constexpr std::string_view input_members = "avel bits extbits fvel horz q16avel q16horz svel";

constexpr std::string_view tiledata_members =
    "animframes animspeed animtype gameflags xoffset xsize yoffset ysize";

constexpr std::string_view paldata_members = "nofloorpal";

// What one dialect has beside EDuke32's.
struct MoreMembers {
    std::string_view player;
    std::string_view userdef;
    std::string_view sector;
};

constexpr MoreMembers netduke32_members{
    .player = "exitx exity highsprite interface_toggle_flag lastrandomspot lowsprite "
              "one_parallax_sectnum randomflamex",
    .userdef = "angleinterpolation dmflags limit_hit m_dmflags monsters_killed teamfrags* teampal* "
               "teamsuicides* winner",
    .sector = "alignto filler"};

// Raze keeps the names that the members had before EDuke32 renamed or dropped them.
constexpr MoreMembers raze_members{
    .player = "exitx exity interface_toggle_flag lastrandomspot one_parallax_sectnum randomflamex",
    .userdef = "",
    .sector = "alignto filler"};

Structure with_members(std::string_view name, Structure::Index index, std::string_view members,
                       std::string_view more = {}) {
    Structure structure{name, index};
    for (const std::string_view list : {members, more})
        for (const std::string_view member : split_words(list)) {
            structure.member_names.push_back(member.substr(0, member.find('*')));
            structure.members.emplace(structure.member_names.back(), member.ends_with('*'));
        }
    return structure;
}

std::vector<Structure> list_structures(const MoreMembers& more) {
    using Index = Structure::Index;
    return {
        with_members("sprite", Index::variable, sprite_members),
        with_members("player", Index::variable, player_members, more.player),
        with_members("userdef", Index::none, userdef_members, more.userdef),
        with_members("sector", Index::variable, sector_members, more.sector),
        with_members("wall", Index::variable, wall_members),
        with_members("tspr", Index::variable, tspr_members),
        with_members("projectile", Index::any, projectile_members),
        with_members("thisprojectile", Index::variable, projectile_members),
        with_members("input", Index::variable, input_members),
        with_members("tiledata", Index::any, tiledata_members),
        with_members("paldata", Index::any, paldata_members),
        {"actorvar", Index::variable},
        {"playervar", Index::variable},
    };
}

} // namespace

std::span<const Structure> structures(const ConDialect& dialect) {
    if (dialect.vocabulary == ConVocabulary::netduke32) {
        static const std::vector<Structure> of_netduke32 = list_structures(netduke32_members);
        return of_netduke32;
    }
    if (dialect.vocabulary == ConVocabulary::raze) {
        static const std::vector<Structure> of_raze = list_structures(raze_members);
        return of_raze;
    }
    static const std::vector<Structure> of_eduke32 = list_structures({});
    return of_eduke32;
}

} // namespace mw::script::con
