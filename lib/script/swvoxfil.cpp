#include "script/swvoxfil.hpp"

#include "base/text.hpp"
#include "script/rules.hpp"
#include "text/cursor.hpp"

namespace mw::script {

std::vector<VoxelDefinition> read_swvoxfil(Sources& sources, FileId file, const Target& target) {
    const Cursor in(sources, file);
    std::vector<VoxelDefinition> voxels;
    for (const std::string_view line : split_words(in.rest(), "\r\n")) {
        const std::vector<std::string_view> words = split_words(line.substr(0, line.find('#')));
        if (words.empty())
            continue;
        const auto tile = parse_number<int>(words[0]);
        const auto slot = words.size() == 3 ? parse_number<int>(words[1]) : std::nullopt;
        if (!tile || !slot) {
            sources.report(syntax_error, in.place_of(words[0]),
                           "a line must hold a tile number, a voxel slot and a file name, with "
                           "spaces between them; a comment starts with #");
            continue;
        }
        if (!check_tile(sources, *tile, in.place_of(words[0]), target))
            continue;
        const Place named_at = in.place_of(words[2]);
        voxels.push_back({.model = {std::string(words[2]), named_at,
                                    sources.refer(words[2], named_at, Severity::error)},
                          .tiles = {{*tile, *tile, {}, in.place_of(words[0])}},
                          .slot = slot});
    }
    check_voxels(sources, voxels, target);
    return voxels;
}

} // namespace mw::script
