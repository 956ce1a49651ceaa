#include "script/voxel_writer.hpp"

#include "script/con/scanner.hpp"

#include <algorithm>

namespace mw::script {
namespace {

// DOS programs read two of the forms, and every port takes CRLF.
constexpr std::string_view line_end = "\r\n";

std::string condition_text(const TileCondition& condition) {
    std::string text = " ifmatch {";
    if (condition.size)
        text += fmt::format(" size {} {}", condition.size->first, condition.size->second);
    if (condition.crc)
        text += fmt::format(" crc32 0x{:08X}", *condition.crc);
    return text + " }";
}

std::string def_statement(const VoxelDefinition& voxel) {
    std::string text = fmt::format("voxel \"{}\" {{", voxel.model.name);
    if (voxel.scale != 1)
        text += fmt::format(" scale {}", voxel.scale);
    for (const std::string& flag : voxel.flags)
        text += ' ' + flag;
    std::string in_force = condition_text({});
    for (const TileRange& range : voxel.tiles) {
        if (const std::string condition = condition_text(range.condition); condition != in_force)
            text += in_force = condition;
        text += range.first == range.last
                    ? fmt::format(" tile {}", range.first)
                    : fmt::format(" tile0 {} tile1 {}", range.first, range.last);
    }
    return text.append(" }").append(line_end);
}

std::string con_statements(const VoxelDefinition& voxel) {
    std::string text;
    for (const TileRange& range : voxel.tiles)
        text +=
            fmt::format("definevoxel {} {}{}{}", tidy_path(voxel.model.name), range.first,
                        range.first == range.last ? "" : fmt::format(" {}", range.last), line_end);
    return text;
}

std::string swvoxfil_lines(const VoxelDefinition& voxel, int slot) {
    std::string text;
    for (const TileRange& range : voxel.tiles)
        for (int tile = range.first; tile <= range.last; ++tile)
            text += fmt::format("{} {} {}{}", tile, slot, voxel.model.name, line_end);
    return text;
}

bool can_spell(const std::string& name, VoxelForm form) {
    if (form == VoxelForm::con)
        return con::is_classic_word(tidy_path(name));
    return name.find_first_of(form == VoxelForm::def ? "\"\r\n" : " \t#\r\n") == std::string::npos;
}

// Only DEF has more to say than tiles and files.
std::string_view what_is_lost(const VoxelDefinition& voxel) {
    const auto is_conditional = [](const TileRange& range) {
        return range.condition != TileCondition{};
    };
    if (voxel.scale != 1)
        return "scale";
    if (std::ranges::any_of(voxel.tiles, is_conditional))
        return "ifmatch condition";
    return voxel.flags.empty() ? std::string_view() : voxel.flags[0];
}

} // namespace

const Rule lost_in_conversion{"lost-in-conversion", Severity::warning,
                              "The form that was written cannot say all that the input did.",
                              "Only DEF files have scales, conditions and flags."};

std::string write_voxels(std::span<const VoxelDefinition> voxels, VoxelForm form,
                         const Origin& output, Findings& findings) {
    std::string text;
    int next_slot = 0;
    for (const VoxelDefinition& voxel : voxels) {
        if (!can_spell(voxel.model.name, form))
            fail(output, "this form cannot spell the name {}; rename the model", voxel.model.name);
        if (const std::string_view lost = what_is_lost(voxel);
            form != VoxelForm::def && !lost.empty())
            findings.push_back({&lost_in_conversion,
                                output,
                                fmt::format("the {} of {} is left out", lost, voxel.model.name),
                                {object("file", voxel.model.name)}});
        const int slot = voxel.slot.value_or(next_slot);
        next_slot = std::max(next_slot, slot + 1);
        text += form == VoxelForm::def   ? def_statement(voxel)
                : form == VoxelForm::con ? con_statements(voxel)
                                         : swvoxfil_lines(voxel, slot);
    }
    return text;
}

} // namespace mw::script
