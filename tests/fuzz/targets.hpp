#pragma once

#include "archive/archive.hpp"
#include "base/bytes.hpp"
#include "target/target.hpp"

// A fuzz target does with one input what the tools would. It may throw Error; any other exception,
// a sanitizer's report, a hang or a runaway allocation is a finding. Inputs are files as the tools
// take them, so a finding can be tried on the command line.
namespace mw::fuzz {

void archive(const Blob& input);
void picture(const Blob& input);
void voxel_model(const Blob& input);
void settings(const Blob& input);

void con_script(const Blob& input);
void def_script(const Blob& input);
void ded_script(const Blob& input);
void dehacked_patch(const Blob& input);

void build_lint(const Blob& input);
void build_draw(const Blob& input);
void build_add_on(const Blob& grp);

void doom_textures(const Blob& wad);
void doom_pack(const Blob& wad);
void doom_map(const Blob& wad);

void wolf_files(const Blob& grp);

// Lets a target go on to its next reader when one refuses the input.
template <typename Work>
void attempt(Work work) {
    try {
        work();
    } catch (const Error&) {
        return;
    }
}

// One of `choices`, always the same for the same input.
template <typename Choices>
const auto& pick(const Choices& choices, const Blob& input) {
    return std::data(choices)[crc32(input.bytes()) % std::size(choices)];
}

const Target& pick_target(Family family, const Blob& input);

// The files of a GRP as an archive that stays in memory.
Archive files_in(const Blob& grp);

// Mutates one file of a GRP or WAD and keeps the directory right, or a PNG and keeps its checksums
// right; otherwise nearly every mutation would be refused at the door.
Bytes mutate(ByteView input, std::size_t max_size, unsigned seed);

} // namespace mw::fuzz
