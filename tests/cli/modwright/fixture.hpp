#pragma once

#include "base/text.hpp"
#include "buildeng/map_file.hpp"

#include "support/archives.hpp"
#include "support/art.hpp"
#include "support/build_maps.hpp"
#include "support/run.hpp"

#include <nlohmann/json.hpp>

namespace mw::test {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// A room whose walls show `tile`.
inline Bytes room_showing(std::int16_t tile) {
    build::Map map = row_of_rooms(1);
    for (build::Wall& wall : map.walls)
        wall.picnum = tile;
    return build::write_map(map);
}

// Its one fault is the warning sprite-outside-map.
inline Bytes room_with_lost_sprite() {
    build::Map map = row_of_rooms(1);
    add_sprite(map, 1, {-1000, 64}).picnum = 40;
    return build::write_map(map);
}

// A folder with game.grp, a Build game of two tiles.
class Programs : public testing::Test {
protected:
    Programs() {
        write_archive(
            folder / "game.grp",
            {{"TILES000.ART", art_of(0, {"a", "b"})},
             {"PALETTE.DAT", std::string(768, 1) + '\2' + std::string(1 + 2 * 256 + 65536, 0)}});
    }

    // A shell's command line, in which the programs are on the path.
    Outcome shell(const std::string& line) const {
        const std::string bin = program_path("modwright").parent_path().string();
        return run_program(folder, "/bin/sh",
                           {"-c", fmt::format("PATH='{}':$PATH; {}", bin, line)});
    }
    std::vector<std::string> rules(const std::string& line) const {
        return shell(line + " --format json").rules();
    }

    const Scratch folder;
};

} // namespace mw::test
