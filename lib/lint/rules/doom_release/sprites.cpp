#include "lint/rules/doom_release/checks.hpp"

#include "game/doom/shown_sprites.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace mw::doom {
namespace {

constexpr Rule sprite_name_invalid{
    "sprite-name-invalid", Severity::error,
    "A lump is named as one of the game's sprites, but with no frame and rotation.",
    "The engines quit at start-up. After the four letters come a frame, from A to ], and a "
    "rotation, from 0 to 8; then perhaps another such pair. They must be in upper case. dsda-doom "
    "alone takes 16 rotations, so those are a warning. Rename the lump, or take it out."};

constexpr Rule sprite_rotations_missing{
    "sprite-rotations-missing", Severity::error, "A sprite's frame has some of its eight sides.",
    "The engines quit at start-up, whether or not a map shows the sprite. Add the others, or give "
    "the frame one lump with rotation 0."};

constexpr Rule sprite_rotation_twice{
    "sprite-rotation-twice", Severity::error, "Two lumps claim one side of a sprite's frame.",
    "Vanilla quits at start-up; the ports take the later one. One of the game's lumps stays for as "
    "long as any of its sides is not replaced, so replace both sides of a mirrored lump, and all "
    "eight of one with rotation 0."};

constexpr Rule sprite_frame_skipped{"sprite-frame-skipped", Severity::error,
                                    "A sprite has a frame, but not one before it.",
                                    "Vanilla quits at start-up; the ports do not mind. Add a lump "
                                    "for the frame, even a blank one."};

constexpr Rule sprites_not_closed{"sprites-not-closed", Severity::warning,
                                  "A WAD has SS_START but no SS_END.",
                                  "Woof quits at start-up. Add the marker after the last sprite."};

constexpr int sprite_sides = 8;
constexpr int frames_in_vanilla = 29;

// The lump that each side of a frame shows.
using SideLumps = std::array<const SpriteUse*, sprite_sides>;

bool is_plain(const SpriteUse& use) {
    return use.frame >= 0 && use.frame < frames_in_vanilla && use.rotation >= 0 &&
           use.rotation <= sprite_sides;
}

bool serves(const SpriteUse& use, int side) {
    return use.rotation == 0 || (use.rotation - 1) % sprite_sides == side;
}

char letter_of(int frame) {
    return static_cast<char>('A' + frame);
}

class SpriteCheck {
public:
    SpriteCheck(ReleaseCheck& check, LumpName sprite)
        : check_(check), sprite_(sprite), is_strict_(check.rules.release.has_strict_sprites) {}

    void run(const Lazy<std::optional<NameSet>>& in_maps) {
        for (const SpriteUse& use : check_.mod.sprites().uses(sprite_))
            add(use);
        check_pictures(in_maps);
        if (!check_.mod.has_game_data()) // It may have what seems to be missing.
            return;
        for (const auto& [frame, sides] : frames_)
            if (check_rotations(frame, sides) && is_strict_)
                check_claims(frame);
        if (is_strict_)
            check_gaps();
    }

private:
    void add(const SpriteUse& use) {
        constexpr std::size_t least_bytes_in_ports = 9;
        const bool is_lost_on_ports = use.lump->size() < least_bytes_in_ports ||
                                      use.lump->lower_case % (1 << sprite_name_length) != 0;
        if ((!is_strict_ && is_lost_on_ports) || use.lump == refused_)
            return;
        if (!check_name(use)) {
            refused_ = use.lump;
            return;
        }
        uses_[use.frame].push_back(&use);
        SideLumps& sides = frames_[use.frame];
        for (int side = 0; side < sprite_sides; ++side)
            if (serves(use, side))
                sides[side] = &use;
    }

    // Returns whether the engine takes it.
    bool check_name(const SpriteUse& use) {
        const bool is_miscased = use.lump->lower_case >> sprite_name_length != 0;
        if (is_plain(use) && !is_miscased)
            return true;
        const bool is_taken = !is_strict_ && !is_miscased && use.frame >= 0 &&
                              use.frame <= frames_in_vanilla && use.rotation >= 0;
        const Quits quits = is_taken ? Quits::in_woof : Quits::always;
        if (check_.is_own(use.lump) && (!is_taken || !std::exchange(has_named_woof_, true)))
            check_
                .report(sprite_name_invalid, *use.lump,
                        "{} {}, so {} quits at start-up; rename it or take it out", use.lump->name,
                        is_plain(use)
                            ? "is stored in lower case"
                            : fmt::format("begins like the sprite {}, but goes on with no "
                                          "frame from A to ] and rotation from 0 to 8",
                                          sprite_),
                        who_quits(quits, check_.target))
                .severity = severity_of(quits);
        return is_taken;
    }

    std::set<const Lump*> shown_lumps() const {
        std::set<const Lump*> lumps;
        for (const auto& [frame, sides] : frames_)
            for (const SpriteUse* use : sides)
                if (use != nullptr)
                    lumps.insert(use->lump);
        return lumps;
    }

    void check_pictures(const Lazy<std::optional<NameSet>>& in_maps) {
        const std::set<const Lump*> shown = shown_lumps();
        for (const SpriteUse& use : check_.mod.sprites().uses(sprite_))
            if (shown.contains(use.lump) && check_.is_own(use.lump))
                if (const auto fault = fault_as_picture(*use.lump)) {
                    const auto& sprites = in_maps.get([&] { return shown_sprites(check_.mod); });
                    check_
                        .report(picture_unreadable, *use.lump,
                                "{} {}, so {} quits on drawing the sprite {}; convert it to "
                                "Doom's format",
                                use.lump->name, *fault, check_.target.title, sprite_)
                        .severity = error_if(!sprites || sprites->contains(sprite_));
                    return;
                }
    }

    Finding& report(const Rule& rule, int frame, const Lump& lump, const std::string& fault) {
        Finding& finding = check_.report(rule, lump, "frame {} of the sprite {} {}",
                                         letter_of(frame), sprite_, fault);
        finding.objects = {object("frame", fmt::format("{}{}", sprite_, letter_of(frame))),
                           object("sprite", sprite_)};
        return finding;
    }

    // Returns whether it has them all.
    bool check_rotations(int frame, const SideLumps& sides) {
        std::vector<int> lacking;
        for (int side = 0; side < sprite_sides; ++side)
            if (sides[side] == nullptr)
                lacking.push_back(side + 1);
        if (!lacking.empty())
            report(sprite_rotations_missing, frame, *uses_[frame].back()->lump,
                   fmt::format("lacks rotation {}, so {} quits at start-up; add what is missing",
                               fmt::join(lacking, ", "), check_.target.title));
        return lacking.empty();
    }

    // A lump that has lost all of its sides is dropped. One that keeps any still claims them all.
    void check_claims(int frame) {
        if (kept_.empty())
            kept_ = shown_lumps();
        SideLumps claims{};
        for (const SpriteUse* use : uses_[frame])
            for (int side = 0; side < sprite_sides && kept_.contains(use->lump); ++side) {
                const SpriteUse* rival =
                    serves(*use, side) ? std::exchange(claims[side], use) : nullptr;
                if (rival == nullptr)
                    continue;
                report(sprite_rotation_twice, frame, *use->lump,
                       fmt::format("has both {} and {} for rotation {}, so {} quits at start-up; "
                                   "replace every side that the first serves",
                                   rival->lump->name, use->lump->name, side + 1,
                                   check_.target.title));
                return;
            }
    }

    void check_gaps() {
        int expected = 0;
        for (const auto& [frame, uses] : uses_) {
            if (frame != expected)
                report(sprite_frame_skipped, expected, *uses.back()->lump,
                       fmt::format("has no lump though frame {} has, so {} quits at start-up; add "
                                   "one",
                                   letter_of(frame), check_.target.title));
            expected = frame + 1;
        }
    }

    ReleaseCheck& check_;
    LumpName sprite_;
    bool is_strict_;
    bool has_named_woof_ = false;
    const Lump* refused_ = nullptr; // The last whose name was; its second use follows its first.
    std::map<int, std::vector<const SpriteUse*>> uses_; // By frame, in load order.
    std::map<int, SideLumps> frames_;
    std::set<const Lump*> kept_;
};

// The engine looks at no others. Of the games without patches, they are those of the IWAD.
std::set<LumpName> sprites_in_table(const ReleaseCheck& check) {
    std::set<LumpName> names;
    if (check.mod.game().reads_dehacked) {
        for (const auto& [number, name] : check.mod.patches().info.sprites)
            names.insert(std::string_view(name));
    } else if (!check.mod.base().empty()) {
        for (const Lump& lump : check.mod.base().front().lumps())
            if (lump.section == Section::sprites)
                names.insert(lump.name.text().substr(0, sprite_name_length));
    }
    return names;
}

void check_sprite_markers(ReleaseCheck& check, const Wad& wad) {
    const Lump* open = nullptr;
    for (const Lump& lump : wad.lumps())
        if (lump.name == "S_START" || lump.name == "SS_START")
            open = &lump;
        else if (lump.name == "S_END" || lump.name == "SS_END")
            open = nullptr;
    if (const Quits quits = check.rules.quits_on.unclosed_sprites;
        open != nullptr && quits != Quits::never)
        check.report(sprites_not_closed, *open,
                     "no SS_END follows, so {} quits at start-up; add it",
                     who_quits(quits, check.target));
}

void check_sprites(ReleaseCheck& check) {
    if (!check.rules.release.takes_lumps_as_doom_does)
        return;
    for (const Wad& wad : check.mod.own())
        check_sprite_markers(check, wad);
    const Lazy<std::optional<NameSet>> in_maps{};
    for (const LumpName sprite : sprites_in_table(check))
        if (const auto uses = check.mod.sprites().uses(sprite);
            !uses.empty() && check.is_own(uses.back().lump))
            SpriteCheck(check, sprite).run(in_maps);
}

constexpr const Rule* sprite_rules[] = {&sprite_name_invalid, &sprite_rotations_missing,
                                        &sprite_rotation_twice, &sprite_frame_skipped,
                                        &sprites_not_closed};

} // namespace

const ReleaseChecks sprite_checks{{"Doom releases: sprites", sprite_rules}, check_sprites};

} // namespace mw::doom
