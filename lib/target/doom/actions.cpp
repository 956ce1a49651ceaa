#include "target/doom/actions.hpp"

#include "base/name.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <unordered_map>

namespace mw::doom {
namespace {

using Since = CodePointer::Since;
using User = CodePointer::User;

// Actions that are alike in all but their names.
constexpr CodePointer action_families[] = {
    {"Light0 Light1 Light2 WeaponReady Lower Raise Punch ReFire FirePistol FireShotgun "
     "FireShotgun2 CheckReload OpenShotgun2 LoadShotgun2 CloseShotgun2 FireCGun GunFlash Saw "
     "BFGsound",
     User::weapon, Since::doom},
    {"FireMissile", User::weapon, Since::doom, "", "34"},
    {"FirePlasma", User::weapon, Since::doom, "", "35"},
    {"FireBFG", User::weapon, Since::doom, "", "36"},

    {"Explode Pain PlayerScream Fall XScream Look Chase FaceTarget PosAttack Scream SPosAttack "
     "VileChase VileStart VileAttack StartFire Fire FireCrackle SkelWhoosh SkelFist FatRaise "
     "BossDeath CPosAttack CPosRefire SargAttack SkullAttack Metal SpidRefire BabyMetal Hoof "
     "KeenDie BrainPain BrainScream BrainDie BrainAwake BrainExplode",
     User::thing, Since::doom},
    {"VileTarget", User::thing, Since::doom, "", "5"},
    {"SkelMissile", User::thing, Since::doom, "", "7"},
    {"Tracer", User::thing, Since::doom, "", "8"},
    {"FatAttack1 FatAttack2 FatAttack3", User::thing, Since::doom, "", "10"},
    {"BruisAttack", User::thing, Since::doom, "", "17"},
    {"PainAttack PainDie", User::thing, Since::doom, "", "19"},
    {"BrainSpit", User::thing, Since::doom, "", "29"},
    {"SpawnSound SpawnFly", User::thing, Since::doom, "", "30 4 6 9 12 13 14 15 16 18 21 23"},
    {"TroopAttack", User::thing, Since::doom, "", "32"},
    {"HeadAttack", User::thing, Since::doom, "", "33"},
    {"CyberAttack", User::thing, Since::doom, "", "34"},
    {"BspiAttack", User::thing, Since::doom, "", "37"},
    {"BFGSpray", User::thing, Since::doom, "", "43"},

    {"FireOldBFG", User::weapon, Since::mbf, "", "141 142"},
    {"Detonate Die BetaSkullAttack Stop", User::thing, Since::mbf},
    {"Mushroom", User::thing, Since::mbf, "nn", "10"},
    {"Spawn", User::thing, Since::mbf, "tn"},
    {"Turn Face", User::thing, Since::mbf, "n"},
    {"Scratch", User::thing, Since::mbf, "ns"},
    {"PlaySound", User::thing, Since::mbf, "sn"},
    {"RandomJump", User::thing, Since::mbf, "f%"},
    {"LineEffect", User::thing, Since::mbf, "nn"},

    {"SpawnObject", User::thing, Since::mbf21, "tnnnnnnn"},
    {"MonsterProjectile", User::thing, Since::mbf21, "tnnnn"},
    {"MonsterBulletAttack", User::thing, Since::mbf21, "nnnnn"},
    {"MonsterMeleeAttack", User::thing, Since::mbf21, "nnsn"},
    {"RadiusDamage SeekTracer FindTracer AddFlags RemoveFlags", User::thing, Since::mbf21, "nn"},
    {"NoiseAlert ClearTracer", User::thing, Since::mbf21},
    {"HealChase", User::thing, Since::mbf21, "fs"},
    {"JumpIfHealthBelow JumpIfTargetInSight JumpIfTargetCloser JumpIfTracerInSight "
     "JumpIfTracerCloser",
     User::thing, Since::mbf21, "fn"},
    {"JumpIfFlagsSet", User::thing, Since::mbf21, "fnn"},

    {"WeaponProjectile", User::weapon, Since::mbf21, "tnnnn"},
    {"WeaponBulletAttack", User::weapon, Since::mbf21, "nnnnn"},
    {"WeaponMeleeAttack", User::weapon, Since::mbf21, "nnnsn"},
    {"WeaponSound", User::weapon, Since::mbf21, "sn"},
    {"WeaponAlert", User::weapon, Since::mbf21},
    {"WeaponJump", User::weapon, Since::mbf21, "f%"},
    {"ConsumeAmmo", User::weapon, Since::mbf21, "n"},
    {"CheckAmmo RefireTo GunFlashTo", User::weapon, Since::mbf21, "fn"},
};

} // namespace

bool CodePointer::is_one_of(std::string_view names) const {
    for (std::size_t at = names.find(name); at != std::string_view::npos;
         at = names.find(name, at + 1))
        if (const std::size_t end = at + name.size();
            (at == 0 || names[at - 1] == ' ') && (end == names.size() || names[end] == ' '))
            return true;
    return false;
}

std::span<const CodePointer> all_actions() {
    static const std::vector<CodePointer> actions = [] {
        std::vector<CodePointer> each;
        for (const CodePointer& family : action_families)
            for (const std::string_view name : split_words(family.name))
                each.emplace_back(family).name = name;
        return each;
    }();
    return actions;
}

const CodePointer* action_named(std::string_view name) {
    static const auto by_name = [] {
        std::unordered_map<Name, const CodePointer*> index;
        for (const CodePointer& action : all_actions())
            index.emplace(Name(action.name), &action);
        return index;
    }();
    const auto found = by_name.find(Name(name));
    return found == by_name.end() ? nullptr : found->second;
}

} // namespace mw::doom
