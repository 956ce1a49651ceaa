#include "script/dehacked/table_checks.hpp"

#include "script/dehacked/rules.hpp"

namespace mw::script::dehacked {
namespace {

void check_args(Sources& sources, const Patched& patched) {
    for (const auto& [number, frame] : patched.info.frames) {
        const doom::CodePointer* action = frame.action;
        const std::size_t taken =
            action != nullptr && action->takes_args() ? action->parameters.size() : 0;
        for (std::size_t i = taken; i < frame.args.size(); ++i) {
            if (frame.args[i] == 0)
                continue;
            sources
                .report(too_many_args, *patched.place_of(frame.args[i]),
                        fmt::format("frame {} has Args{}, but {} takes {}, so the game quits at "
                                    "start-up; set it to 0 or change the action",
                                    number, i + 1,
                                    action == nullptr
                                        ? "has no action, and so"
                                        : fmt::format("its action, A_{},", action->name),
                                    taken == 0 ? "none" : fmt::format("only {}", taken)))
                .objects = {object("frame", number), object("key", fmt::format("Args{}", i + 1))};
            break;
        }
    }
}

void check_bfg(Sources& sources, const Patched& patched) {
    const int& per_shot = patched.info.weapons.at(doom::stock::bfg).ammo_per_shot;
    if (patched.bfg_cells && patched.bfg_cells != per_shot)
        sources
            .report(
                bfg_cells_mismatch, *patched.place_of(per_shot),
                fmt::format("the BFG's Ammo per shot is {} and BFG Cells/Shot is {}, so the game "
                            "quits at start-up; keep one of them",
                            per_shot, *patched.bfg_cells))
            .objects = {object("weapon", "bfg")};
}

// To take a stock thing's type is a way to replace it, so only an edit that loses is a fault.
void check_types(Sources& sources, const Patched& patched) {
    const doom::ThingKinds kinds = thing_kinds(patched.info, patched.dialect());
    for (const auto& [number, thing] : patched.info.things) {
        const std::optional<Place> place = patched.place_of(thing.type);
        const doom::ThingKind* winner = kinds.find(thing.type);
        if (!place || winner == nullptr || winner->number == number)
            continue;
        sources
            .report(thing_type_taken, *place,
                    fmt::format("thing {} has the ID # {}, for which {} spawns {}; choose another",
                                number, thing.type, patched.target.title,
                                winner->number == 0 ? "a player"
                                                    : fmt::format("thing {}", winner->number)))
            .objects = {object("thing", number), object("type", thing.type)};
    }
}

// A game that lacks the stock lump never asks for it.
void check_renamed(Sources& sources, const Patched& patched, const Surroundings& around,
                   std::string_view prefix, std::string_view stock_name, const std::string& name) {
    const std::optional<Place> place = patched.place_of(name);
    const std::string lump = fmt::format("{}{}", prefix, name);
    if (!place || around.has_lump(lump) ||
        !around.has_lump(fmt::format("{}{}", prefix, stock_name)))
        return;
    const bool quits = patched.dialect().is_dehacked_exe;
    sources
        .report(patched_lump_missing, quits ? Severity::error : Severity::warning, *place,
                fmt::format("{}{} is renamed {}, which no WAD has, so {} when it is played; add it",
                            prefix, stock_name, lump,
                            quits ? "the game quits" : "nothing is heard"))
        .objects = {object("lump", lump)};
}

} // namespace

void check_tables(Sources& sources, const Patched& patched, const Surroundings& surroundings) {
    if (!patched.dialect().is_forgiving) {
        check_args(sources, patched);
        check_bfg(sources, patched);
    }
    check_types(sources, patched);
    if (!surroundings.has_lump)
        return;
    for (const auto& [number, name] : patched.stock().sounds)
        check_renamed(sources, patched, surroundings, "DS", name, patched.info.sounds.at(number));
    for (const auto& [stock_name, name] : patched.music)
        check_renamed(sources, patched, surroundings, "D_", stock_name, name);
}

} // namespace mw::script::dehacked
