#include "target/doom/doomsday.hpp"

#include "base/name.hpp"
#include "base/text.hpp"

namespace mw {
namespace {

constexpr std::string_view doom_actions =
    "BFGSpray BFGsound BabyMetal BossDeath BrainAwake BrainDie BrainExplode BrainPain "
    "BrainScream BrainSpit BruisAttack BspiAttack CPosAttack CPosRefire Chase CheckReload "
    "CloseShotgun2 CyberAttack Explode FaceTarget Fall FatAttack1 FatAttack2 FatAttack3 "
    "FatRaise Fire FireBFG FireCGun FireCrackle FireMissile FirePistol FirePlasma FireShotgun "
    "FireShotgun2 GunFlash HeadAttack Hoof KeenDie Light0 Light1 Light2 LoadShotgun2 Look Lower "
    "Metal OpenShotgun2 Pain PainAttack PainDie PlayerScream PosAttack Punch Raise ReFire "
    "SPosAttack SargAttack Saw Scream SkelFist SkelMissile SkelWhoosh SkullAttack SpawnFly "
    "SpawnSound SpidRefire StartFire Tracer TroopAttack VileAttack VileChase VileStart "
    "VileTarget WeaponReady XScream";

constexpr std::string_view heretic_actions =
    "AccTeleGlitter AddPlayerCorpse AddPlayerRain BeakAttackPL1 BeakAttackPL2 BeakRaise "
    "BeakReady BeastAttack BeastPuff BlueSpark BoltSpark BossDeath Chase CheckBurnGone "
    "CheckSkullDone CheckSkullFloor ChicAttack ChicChase ChicLook ChicPain ClinkAttack "
    "ContMobjSound DeathBallImpact DripBlood ESound Egg Explode FaceTarget Feathers "
    "FireBlasterPL1 FireBlasterPL2 FireBomb FireCrossbowPL1 FireCrossbowPL2 FireGoldWandPL1 "
    "FireGoldWandPL2 FireMacePL1 FireMacePL2 FirePhoenixPL1 FirePhoenixPL2 FireSkullRodPL1 "
    "FireSkullRodPL2 FlameEnd FlameSnd FloatPuff FreeTargMobj GauntletAttack GenWizard GhostOff "
    "HeadAttack HeadFireGrow HeadIceImpact Health HideInCeiling HideThing ImpDeath ImpExplode "
    "ImpMeAttack ImpMsAttack ImpMsAttack2 ImpXDeath1 ImpXDeath2 InitKeyGizmo InitPhoenixPL2 "
    "Invisibility Invulnerability KnightAttack Light0 Look Lower MaceBallImpact MaceBallImpact2 "
    "MacePL1Check MakePod MinotaurAtk1 MinotaurAtk2 MinotaurAtk3 MinotaurCharge MinotaurDecide "
    "MntrFloorFire MummyAttack MummyAttack2 MummyFX1Seek MummySoul NoBlocking Pain PhoenixPuff "
    "PodPain RainImpact Raise ReFire RemovePod RestoreArtifact RestoreSpecialThing1 "
    "RestoreSpecialThing2 Scream ShutdownPhoenixPL2 SkullPop SkullRodPL2Seek SkullRodStorm "
    "SnakeAttack SnakeAttack2 Sor1Chase Sor1Pain Sor2DthInit Sor2DthLoop SorDBon SorDExp "
    "SorDSph SorRise SorSightSnd SorZap SorcererRise SpawnRippers SpawnTeleGlitter "
    "SpawnTeleGlitter2 Srcr1Attack Srcr2Attack Srcr2Decide StaffAttackPL1 StaffAttackPL2 "
    "SuperHealth Teleport TombOfPower Torch UnHideThing VolcBallImpact VolcanoBlast VolcanoSet "
    "WeaponReady WhirlwindSeek Wings WizAtk1 WizAtk2 WizAtk3";

constexpr std::string_view hexen_actions =
    "AddPlayerCorpse BatMove BatSpawn BatSpawnInit BellReset1 BellReset2 BishopAttack "
    "BishopAttack2 BishopChase BishopDecide BishopDoBlur BishopMissileSeek BishopMissileWeave "
    "BishopPainBlur BishopPuff BishopSpawnBlur BlastRadius BoostArmor BoostMana BounceCheck "
    "BridgeInit BridgeOrbit CFlameAttack CFlameMissile CFlamePuff CFlameRotate CHolyAttack "
    "CHolyAttack2 CHolyCheckScream CHolyPalette CHolySeek CHolySpawnPuff CHolyTail CMaceAttack "
    "CStaffAttack CStaffCheck CStaffCheckBlink CStaffInitBlink CStaffMissileSlither "
    "CentaurAttack CentaurAttack2 CentaurDefend CentaurDropStuff Chase CheckBurnGone CheckFloor "
    "CheckSkullDone CheckSkullFloor CheckTeleRing CheckThrowBomb ClassBossHealth ClericAttack "
    "ContMobjSound CorpseBloodDrip CorpseExplode DelayGib Demon2Death DemonAttack1 DemonAttack2 "
    "DemonDeath DragonAttack DragonCheckCrash DragonFX2 DragonFlap DragonFlight "
    "DragonInitFlight DragonPain DropMace ESound Egg EttinAttack Explode FAxeAttack "
    "FHammerAttack FHammerThrow FPunchAttack FSwordAttack FSwordFlames FaceTarget FastChase "
    "FighterAttack FireConePL1 FiredAttack FiredChase FiredRocks FiredSplotch FlameCheck "
    "FloatGib FogMove FogSpawn FreeTargMobj FreezeDeath FreezeDeathChunks HealRadius Health "
    "HideThing IceCheckHeadDone IceGuyAttack IceGuyChase IceGuyDie IceGuyLook "
    "IceGuyMissileExplode IceGuyMissilePuff IceSetTics Invulnerability KBolt KBoltRaise "
    "KSpiritRoam KoraxBonePop KoraxChase KoraxCommand KoraxDecide KoraxMissile KoraxStep "
    "KoraxStep2 LastZap LeafCheck LeafSpawn LeafThrust Light0 LightningClip LightningReady "
    "LightningRemove LightningZap Look Lower MLightningAttack MStaffAttack MStaffPalette "
    "MStaffTrack MStaffWeave MWandAttack MageAttack MinotaurAtk1 MinotaurAtk2 MinotaurAtk3 "
    "MinotaurCharge MinotaurChase MinotaurDecide MinotaurFade0 MinotaurFade1 MinotaurFade2 "
    "MinotaurLook MinotaurRoam MntrFloorFire NoBlocking NoGravity Pain PigAttack PigChase "
    "PigLook PigPain PoisonBag PoisonBagCheck PoisonBagDamage PoisonBagInit PoisonShroom "
    "PotteryCheck PotteryChooseBit PotteryExplode PuzzBook1 PuzzBook2 PuzzCWeapon PuzzFWeapon "
    "PuzzGear1 PuzzGear2 PuzzGear3 PuzzGear4 PuzzGemBig PuzzGemBlue1 PuzzGemBlue2 PuzzGemGreen1 "
    "PuzzGemGreen2 PuzzGemRed PuzzMWeapon PuzzSkull PuzzSkull2 Quake QueueCorpse Raise ReFire "
    "RestoreArtifact RestoreSpecialThing1 RestoreSpecialThing2 Scream SerpentBirthScream "
    "SerpentChase SerpentCheckForAttack SerpentChooseAttack SerpentDiveSound SerpentHeadCheck "
    "SerpentHeadPop SerpentHide SerpentHumpDecide SerpentLowerHump SerpentMeleeAttack "
    "SerpentMissileAttack SerpentRaiseHump SerpentSpawnGibs SerpentUnHide SerpentWalk "
    "SetAltShadow SetReflective SetShootable ShedShard SinkGib SkullPop SmBounce SmokePuffExit "
    "SnoutAttack SoAExplode SorcBallOrbit SorcBallPop SorcBossAttack SorcFX1Seek SorcFX2Orbit "
    "SorcFX2Split SorcFX4Check SorcSpinBalls SorcererBishopEntry SpawnBishop SpawnFizzle Speed "
    "SpeedBalls SpeedFade Summon SummonTarget SuperHealth Teleport TeleportOther TeloSpawnA "
    "TeloSpawnB TeloSpawnC TeloSpawnD ThrustBlock ThrustImpale ThrustInitDn ThrustInitUp "
    "ThrustLower ThrustRaise Torch TreeDeath UnHideThing UnSetInvulnerable UnSetReflective "
    "UnSetShootable WeaponReady Wings WraithChase WraithFX2 WraithFX3 WraithInit WraithLook "
    "WraithMelee WraithMissile WraithRaise WraithRaiseInit ZapMimic";

constexpr std::string_view doom64_actions =
    "BFGSpray BFGsound BabyMetal BabySpecial BarrelExplode Bos2Special BossDeath BossSpecial "
    "BruisAttack BspiAttack BspiFaceTarget Chase CheckReload CyberAttack CyberDeath CybrSpecial "
    "EMarineAttack2 Explode FaceTarget Fall FatAttack1 FatAttack2 FatAttack3 FatRaise "
    "FattSpecial FireBFG FireCGun FireDoubleLaser FireDoubleLaser1 FireDoubleLaser2 FireMissile "
    "FirePistol FirePlasma FireShotgun FireShotgun2 FireSingleLaser GunFlash HeadAttack "
    "HeadSpecial Hoof Lasersmoke Light0 Light1 Light2 LoadShotgun2 Look Lower Metal "
    "MotherBallExplode MotherFloorFire MotherMissle OpenShotgun2 Pain PainAttack PainDie "
    "PainSpecial PlasmaShock PosAttack PossSpecial Punch Raise ReFire RectSpecial "
    "RectTracerPuff Rocketpuff SPosAttack SargAttack SargSpecial Saw Scream SetFloorFire "
    "ShadowsAction1 ShadowsAction2 SkelFist SkelMissile SkelWhoosh SkulSpecial SkullAttack "
    "SpidRefire SposSpecial TargetCamera Tracer TrooSpecial TroopAttack TroopClaw WeaponReady "
    "XScream";

constexpr DoomsdayPlugin doomsday_plugin_rows[] = {
    {"Doom", "defs/jdoom/",
     "doom2 doom1 doom1-share doom1-ultimate doom1-freedoom doom1-bfg doom2-plut doom2-tnt "
     "doom2-freedoom doom2-freedm doom2-nerve doom2-bfg chex hacx",
     doom_actions, 0, "DSNR1 PLAY_ATK2 VILE_HEAL1 BRAINEXPLODE1 STALAG DEADTORSO DEADBOTTOM"},
    {"Heretic", "defs/jheretic/", "heretic heretic-ext heretic-share", heretic_actions, 1222},
    {"Hexen", "defs/jhexen/", "hexen hexen-dk hexen-demo hexen-betademo hexen-v10", hexen_actions,
     2848},
    {"Doom 64", "defs/jdoom64/", "doom64", doom64_actions, 898},
};

} // namespace

std::span<const DoomsdayPlugin> doomsday_plugins() {
    return doomsday_plugin_rows;
}

const DoomsdayPlugin* doomsday_plugin_of(std::string_view game) {
    for (const DoomsdayPlugin& plugin : doomsday_plugin_rows)
        for (const std::string_view id : split_words(plugin.games))
            if (equal_ignoring_case(id, game))
                return &plugin;
    return nullptr;
}

} // namespace mw
