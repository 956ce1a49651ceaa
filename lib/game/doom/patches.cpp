#include "game/doom/patches.hpp"

#include "script/dehacked/reader.hpp"

namespace mw::doom {
namespace {

using script::dehacked::Patched;

void apply_or_report(Patched& patched, const auto& read) {
    try {
        apply_patch(patched, read());
    } catch (const Error& error) {
        // The ports make nothing of it, and play on.
        patched.unread.emplace_back(unreadable(error)).severity =
            patched.dialect().is_dehacked_exe ? Severity::error : Severity::warning;
    }
}

void apply_lumps(Patched& patched, std::span<const Wad> wads) {
    for (const Wad& wad : wads)
        for (const Lump& lump : wad.lumps())
            if (lump.name == "DEHACKED" && lump.section == Section::global)
                apply_or_report(patched, [&] { return lump.read(); });
}

} // namespace

bool has_patch_lump(const Wad& wad) {
    return wad.find("DEHACKED", {Section::global}) != nullptr;
}

std::optional<Blob> patch_beside(const Archive& input, std::string_view wad_path) {
    for (const char* extension : {".deh", ".bex"})
        if (const Entry* entry = input.find(std::string(without_extension(wad_path)) + extension))
            return input.read(*entry);
    return std::nullopt;
}

bool is_patch_file(std::string_view path) {
    return has_extension(path, ".deh") || has_extension(path, ".bex") ||
           equal_ignoring_case(stem_of(path), "DEHACKED");
}

Patched load_patches(std::span<const Wad> wads, std::span<const Blob> files, const Target& target,
                     const DoomRules& rules) {
    Patched patched(target, rules);
    const std::size_t before_files =
        rules.patches.files_come_last ? wads.size() : !wads.empty() && wads.front().is_iwad();
    apply_lumps(patched, wads.first(before_files));
    for (const Blob& file : files)
        apply_or_report(patched, [&] { return file; });
    apply_lumps(patched, wads.subspan(before_files));
    patched.sources.line_count(); // Counts the lines now, while only one thread can.
    return patched;
}

} // namespace mw::doom
