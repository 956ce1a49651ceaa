#include "lint/rules/doom_release/checks.hpp"

#include "doom/lump_kind.hpp"
#include "doom/picture.hpp"
#include "image/image_file.hpp"

#include <algorithm>

// The pictures of the title, the menus, the status bar and the intermission.
namespace mw::doom {

const Rule picture_unreadable{
    "picture-unreadable", Severity::error,
    "A sprite or a screen's picture is not in Doom's format.",
    "All but ZDoom quit or crash when they draw a PNG, or a lump that is damaged. Convert it. It "
    "is a warning for a sprite that nothing in the mod's own maps can show."};

namespace {

constexpr Rule picture_off_screen{
    "picture-off-screen", Severity::error,
    "A picture leaves vanilla's screen of 320x200, or its status bar.",
    "Vanilla quits when it draws it; the ports clip it. Crop a widescreen picture, or ship it in a "
    "WAD of its own. Look at its offsets too."};

constexpr int screen_width = 320;
constexpr int screen_height = 200;
constexpr int status_bar_top = 168;

// Where Doom draws the pictures whose names fit a pattern.
struct ScreenPlace {
    std::string_view pattern;
    std::optional<int> x; // Nothing if it is centred.
    int y;
};

constexpr ScreenPlace screen_places[] = {{"TITLEPIC", 0, 0},
                                         {"INTERPIC", 0, 0},
                                         {"CREDIT", 0, 0},
                                         {"HELP", 0, 0},
                                         {"HELP1", 0, 0},
                                         {"BOSSBACK", 0, 0},
                                         {"VICTORY2", 0, 0},
                                         {"ENDPIC", 0, 0},
                                         {"WIMAP?", 0, 0},
                                         {"M_DOOM", 94, 2},
                                         {"STBAR", 0, status_bar_top},
                                         {"STARMS", 104, status_bar_top},
                                         {"STFST??", 143, status_bar_top},
                                         {"STFT???", 143, status_bar_top},
                                         {"STFOUCH?", 143, status_bar_top},
                                         {"STFEVL?", 143, status_bar_top},
                                         {"STFKILL?", 143, status_bar_top},
                                         {"STFGOD0", 143, status_bar_top},
                                         {"STFDEAD0", 143, status_bar_top},
                                         {"CWILV??", {}, 2},
                                         {"WILV??", {}, 2}};

const ScreenPlace* screen_place_of(LumpName name) {
    const auto* found = std::ranges::find_if(screen_places, [&](const ScreenPlace& place) {
        return std::ranges::equal(place.pattern, name.text(), [](char wanted, char letter) {
            return wanted == '?' || wanted == letter;
        });
    });
    return found != std::end(screen_places) ? found : nullptr;
}

void check_place(ReleaseCheck& check, const Lump& lump, const ScreenPlace& place) {
    const Blob bytes = lump.read();
    const PackedPicture picture(bytes);
    const int left = place.x.value_or((screen_width - picture.width()) / 2) - picture.left();
    const int top = place.y - picture.top();
    if (left < 0 || top < 0 || left + picture.width() > screen_width ||
        top + picture.height() > screen_height)
        check.report(
            picture_off_screen, lump,
            "{} is {}x{} and is drawn at ({}, {}), which leaves the screen of {}x{}, so {} "
            "quits; crop it or change its offsets",
            lump.name, picture.width(), picture.height(), left, top, screen_width, screen_height,
            check.target.title);
    else if (place.y == status_bar_top && top < status_bar_top)
        check.report(picture_off_screen, lump,
                     "{} has a y offset of {}, which lifts it out of the status bar, so {} quits; "
                     "make the offset 0 or less",
                     lump.name, picture.top(), check.target.title);
}

// The game draws those that its IWAD has.
bool is_screen_picture(const ReleaseCheck& check, const Lump& lump) {
    if (check.mod.base().empty())
        return screen_place_of(lump.name) != nullptr;
    const Wad& game = check.mod.base().front();
    const Lump* stock = game.find(lump.name, {Section::global});
    if (stock == nullptr || !game.is_iwad())
        return false;
    return screen_place_of(lump.name) != nullptr ||
           (picture_header(*stock).format == PictureFormat::patch && !fault_as_picture(*stock));
}

void check_screen_pictures(ReleaseCheck& check) {
    if (!check.rules.release.takes_lumps_as_doom_does ||
        check.mod.game().specials != SpecialSet::doom)
        return;
    for (const Lump* lump : check.own_global_lumps()) {
        if (!is_screen_picture(check, *lump))
            continue;
        if (const auto fault = fault_as_picture(*lump))
            check.report(picture_unreadable, *lump,
                         "{} {}, so {} quits on drawing it; convert it to Doom's format",
                         lump->name, *fault, check.target.title);
        else if (const ScreenPlace* place = screen_place_of(lump->name);
                 place != nullptr && check.rules.quits_on.picture_off_screen)
            check_place(check, *lump, *place);
    }
}

constexpr const Rule* picture_rules[] = {&picture_unreadable, &picture_off_screen};

} // namespace

std::optional<std::string> fault_as_picture(const Lump& lump) {
    if (lump.size() == 0)
        return "is empty";
    const Blob bytes = lump.read();
    try {
        const PackedPicture picture(bytes);
        std::vector<Post> posts;
        for (int x = 0; x < picture.width(); ++x)
            picture.read_column(x, posts);
        return std::nullopt;
    } catch (const Error&) {
        const auto image = read_image_header(bytes.bytes());
        return image ? fmt::format("is a {}", image->format) : "is damaged, or no picture";
    }
}

const ReleaseChecks picture_checks{{"Doom releases: pictures", picture_rules},
                                   check_screen_pictures};

} // namespace mw::doom
