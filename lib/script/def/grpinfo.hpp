#pragma once

#include "text/sources.hpp"

namespace mw::script::def {

// One block of a .grpinfo file: an archive, known by its size and CRC, and its root scripts.
struct GrpInfo {
    struct Number {
        std::uint32_t value = 0;
        std::size_t offset = 0; // Of its digits in the file.
        std::size_t length = 0;
    };

    std::string name;
    std::string con;
    std::string def;
    std::optional<Number> size;
    std::optional<Number> crc;
    Place place;

    bool describes(std::uint64_t archive_size, std::uint32_t archive_crc) const {
        return size && crc && size->value == archive_size && crc->value == archive_crc;
    }
};

// Findings gather in `sources`.
std::vector<GrpInfo> read_grpinfo(Sources& sources, const Blob& file);

} // namespace mw::script::def
