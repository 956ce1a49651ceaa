#include "script/dehacked/prompts.hpp"

#include "base/name.hpp"
#include "base/text.hpp"
#include "script/dehacked/rules.hpp"

#include <algorithm>

namespace mw::script::dehacked {
namespace {

constexpr std::string_view prompt_keys[] = {"QUITMSG",   "LOADNET",  "QLOADNET", "QSAVESPOT",
                                            "SAVEDEAD",  "QSPROMPT", "QLPROMPT", "NEWGAME",
                                            "NIGHTMARE", "SWSTRING", "NETEND",   "ENDGAME"};
// Only the ports have keys for the other questions on quitting.
constexpr std::string_view ports_prompt_keys[] = {"QUITMSG?", "QUITMSG1?"};

// Enough of each of the game's own to tell it.
constexpr std::string_view stock_prompts[] = {
    "*press y or n.",  "*press a key.",     "are you sure you*", "please don't l*",
    "let's beat it*",  "i wouldn't leave*", "you're trying to*", "don't leave yet*",
    "ya know, next*",  "go ahead and l*",   "you want to quit*", "don't go now*",
    "get outta here*", "if i were your*",   "look, bud*",        "just leave.*",
    "you're lucky i*"};

bool fits_any(std::span<const std::string_view> patterns, std::string_view text) {
    return std::ranges::any_of(
        patterns, [text](std::string_view pattern) { return matches_wildcard(pattern, text); });
}

} // namespace

bool is_prompt_key(std::string_view key) {
    return fits_any(prompt_keys, key) || fits_any(ports_prompt_keys, key);
}

bool is_stock_prompt(std::string_view text) {
    return fits_any(stock_prompts, text);
}

void check_prompts(Sources& sources, const Patched& patched, const Surroundings& around) {
    constexpr int screen_width = 320;
    if (!around.width_of_text || patched.dialect().is_forgiving)
        return;
    for (const auto& [key, prompt] : patched.prompts) {
        int widest = 0;
        for (const std::string_view line : split_lines(prompt.text))
            widest = std::max(widest, around.width_of_text(trim(line)));
        if (widest / 2 <= screen_width / 2)
            continue;
        const bool quits =
            patched.rules.quits_on.picture_off_screen && !fits_any(ports_prompt_keys, key);
        sources
            .report(
                message_too_wide, quits ? Severity::error : Severity::warning, prompt.place,
                fmt::format(
                    "a line of this message is {} pixels wide and the screen {}, so {}; break it",
                    widest, screen_width,
                    quits ? fmt::format("{} quits on showing it", patched.target.title)
                          : "the ports cut it off"))
            .amount = widest;
    }
}

} // namespace mw::script::dehacked
