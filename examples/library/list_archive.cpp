// Prints the name, size and checksum of each entry of a GRP, WAD, ZIP, SSI or RFF.
#include <archive/archive.hpp>

int main(int argc, char** argv) {
    try {
        if (argc != 2)
            mw::fail("usage: list_archive ARCHIVE");
        const mw::Archive archive = mw::Archive::open(argv[1]);
        for (const mw::Entry& entry : archive.entries())
            fmt::print("{} {} {:08X}\n", entry.name, entry.size, archive.crc(entry));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
