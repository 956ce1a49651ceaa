// Input past a limit of docs/limits.md is refused before it is worked on.

#include "archive/grp.hpp"
#include "base/limits.hpp"
#include "buildeng/art.hpp"
#include "buildeng/map_file.hpp"
#include "cli/project_file.hpp"
#include "doom/map.hpp"
#include "doom/source_text.hpp"
#include "doom/textures_lump.hpp"
#include "game/game_palette.hpp"
#include "image/png.hpp"
#include "report/baseline.hpp"
#include "support/archives.hpp"
#include "support/doom_wads.hpp"
#include "support/paths.hpp"
#include "text/file_search.hpp"

#include <sys/resource.h>

namespace mw::test {
namespace {

// `start`, then zeros that take up no memory until they are read.
Blob padded(ByteView start, std::size_t size) {
    const Scratch scratch;
    const Path path = scratch.write("BIG", start);
    resize_file(path, size);
    return read_file(path);
}

Blob small_file(std::string_view text) {
    return {{"FILE"}, copy_of(bytes_of(text))};
}

auto past_limit(std::size_t limit) {
    return fails_with(fmt::format("more than the limit of {} ", limit));
}

TEST(Limits, TypedText) {
    const Blob text = padded(bytes_of("JASC-PAL\n"), max_text_bytes + 1);
    EXPECT_THAT([&] { read_any_palette(text); }, past_limit(max_text_bytes));
    EXPECT_THAT([&] { doom::read_texture_text(text); }, past_limit(max_text_bytes));
    EXPECT_THAT([&] { doom::read_textures_lump(text); }, past_limit(max_text_bytes));
    EXPECT_THAT([&] { return cli::ProjectFile(text); }, past_limit(max_text_bytes));
}

TEST(Limits, DottedTomlKey) {
    std::string key;
    for (int part = 0; part < 200'000; ++part)
        key += "a.";
    EXPECT_THAT([&] { return cli::ProjectFile(small_file(key + "a = 1")); }, past_limit(256));
}

TEST(Limits, Baseline) {
    EXPECT_THAT([] { return read_baseline(padded({}, 129 << 20)); }, past_limit(128 << 20));
    const std::string brackets(100, '[');
    EXPECT_THAT([&] { return read_baseline(small_file(brackets)); }, past_limit(64));
    EXPECT_NO_THROW(
        read_baseline(small_file(R"({"findings": [], "summary": "\")" + brackets + "\"}")));
}

TEST(Limits, Trailers) {
    const std::size_t size = 2 * max_trailer_bytes;
    EXPECT_THAT([&] { build::read_map(padded(bytes_of("\7"), size)); },
                past_limit(max_trailer_bytes));
    EXPECT_THAT([&] { build::read_art(padded(bytes_of("\1"), size)); },
                past_limit(max_trailer_bytes));
}

TEST(Limits, Directories) {
    ByteWriter count;
    count.u32(max_records + 1);
    const Bytes list = count.finish();
    const std::size_t size = 32 * max_records;
    const std::string grp = fmt::format("{}{}", grp_magic, text_of(list));
    EXPECT_THAT([&] { read_grp_directory(padded(bytes_of(grp), size)); }, past_limit(max_records));
    EXPECT_THAT([&] { doom::read_pnames(padded(list, size)); }, past_limit(max_records));
    EXPECT_THAT([&] { doom::read_texture_list(padded(list, size), {}); }, past_limit(max_records));
}

TEST(Limits, DoomMaps) {
    const Blob zeros = padded({}, 257 << 20);
    const auto lump = [&](doom::LumpName name, std::size_t size) {
        return doom::Lump{
            .name = name, .holder = &zeros.origin(), .bytes_in_wad = zeros.bytes().first(size)};
    };
    const std::array binary{lump("MAP01", 0), lump("THINGS", 0), lump("LINEDEFS", 0),
                            lump("VERTEXES", 4 * (max_records + 1))};
    EXPECT_THAT([&] { doom::read_map({doom::MapFormat::doom, binary}); }, past_limit(max_records));
    const std::array udmf{lump("MAP01", 0), lump("TEXTMAP", 257 << 20)};
    EXPECT_THAT([&] { doom::read_map({doom::MapFormat::udmf, udmf}); }, past_limit(256 << 20));
}

TEST(Limits, ZipThatSwellsIsOnlyStreamed) {
    const Scratch scratch;
    write_archive(scratch / "a.zip", {{"A", "one"}, {"B", "two"}});
    std::string zip = scratch.read("a.zip");
    constexpr std::size_t top_byte_of_size = 27;
    zip[zip.rfind("PK\1\2") + top_byte_of_size] = 0x10;
    const Archive archive = Archive::open(scratch.write("a.zip", zip));
    EXPECT_THAT([&] { archive.read(*archive.find("A")); }, fails_with("100 times its size"));
    std::string streamed;
    archive.stream(*archive.find("A"), [&](ByteView piece) { streamed += text_of(piece); });
    EXPECT_EQ(streamed, "one");
}

TEST(Limits, PngTooShortForItsSize) {
    Bytes png = write_png(IndexedImage(2000, 2000), Palette{});
    png.resize(text_of(png).find("IDAT") + 100);
    EXPECT_THAT([&] { read_png(png); }, fails_with("too short to hold a picture of 2000x2000"));
}

TEST(Limits, PngChunkThatClaimsGigabytesIsNotAllocated) {
    const auto peak_kilobytes = [] {
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        return usage.ru_maxrss;
    };
    std::string png(text_of(write_png(IndexedImage(2, 2), Palette{})));
    png.insert(png.find("IDAT") - 4, "\x7F\xFF\xFF\xF0tEXt");
    const auto before = peak_kilobytes();
    EXPECT_THAT([&] { read_png(bytes_of(png)); }, fails_with("cut off"));
    EXPECT_LT(peak_kilobytes() - before, 100'000);
}

TEST(Limits, AFolderIsListedOnceHoweverManyIncludesLeadToIt) {
    const Scratch scratch;
    const Path script = scratch.write("defs/a.ded", "");
    script::FileSearch search;
    EXPECT_TRUE(search.find_beside(script, "A.DED"));
    scratch.write("defs/b.ded", "");
    EXPECT_FALSE(search.find_beside(script, "B.DED"));
}

} // namespace
} // namespace mw::test
