#include "image/image_file.hpp"

#include "base/byte_writer.hpp"
#include "support/expect.hpp"
#include "support/property.hpp"

#include <map>

namespace mw::test {
namespace {

// A GIF of two-bit indices, as a plain LZW packer makes it.
Bytes gif_of(const Bytes& indices, int width, int flags = 0) {
    constexpr int clear = 4;
    std::vector<bool> bits;
    std::map<std::pair<int, int>, int> codes;
    const auto put = [&](int code) {
        for (int bit = 0; std::cmp_less(bit, std::bit_width(clear + 1 + codes.size())); ++bit)
            bits.push_back((code >> bit & 1) != 0);
    };
    put(clear);
    int run = indices[0];
    for (const int index : std::span(indices).subspan(1)) {
        if (const auto known = codes.find({run, index}); known != codes.end()) {
            run = known->second;
            continue;
        }
        put(run);
        if (clear + 2 + codes.size() < 4096)
            codes.emplace(std::pair(run, index), clear + 2 + codes.size());
        run = index;
    }
    put(run);

    ByteWriter out;
    out.append("GIF89a");
    const int height = std::ssize(indices) / width;
    for (const int field : {width, height, 0x81})
        out.u16(field);
    out.append(Bytes{0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, '!', 0xF9, 4, 1, 0, 0, 2, 0, ','});
    for (const int field : {0, 0, width, height, 2 << 8 | flags})
        out.u16(field);
    for (std::size_t at = 0; at < bits.size(); at += 8) {
        int byte = 0;
        for (std::size_t bit = at; bit < std::min(at + 8, bits.size()); ++bit)
            byte |= int{bits[bit]} << (bit - at);
        out.append(Bytes{1, std::uint8_t(byte)});
    }
    out.u8(0);
    return out.finish();
}

RC_GTEST_PROP(Gif, GivesBackWhatWasPacked, ()) {
    const int width = any_between(1, 200);
    Bytes indices = any_bytes(std::size_t(width) * any_between(1, 150));
    const int colours = any_between(1, 4);
    for (std::uint8_t& index : indices)
        index %= colours;
    const PngImage image = read_image(gif_of(indices, width));
    RC_ASSERT(image.indices == indices);
    RC_ASSERT(image.palette[2] == (Rgba{{2, 2, 2}, 0}));
}

TEST(Gif, UndoesInterlacingAndRefusesWhatIsCutOff) {
    EXPECT_EQ(read_image(gif_of({0, 0, 2, 1, 3}, 1, 0x40)).indices, (Bytes{0, 1, 2, 3, 0}));
    Bytes cut = gif_of(Bytes(400, 1), 20);
    cut.resize(cut.size() - 5);
    cut.push_back(0);
    EXPECT_THAT([&] { read_image(cut); }, fails_with("its pixels end early"));
}

Bytes bmp_of(int width, int height, int bits, int packing, const Bytes& pixels) {
    const int colours = bits <= 8 ? 2 : 0;
    ByteWriter out;
    out.append("BM");
    for (const int field :
         {0, 0, 54 + 4 * colours, 40, width, height, bits << 16 | 1, packing, 0, 0, 0, colours, 0})
        out.i32(field);
    out.append(Bytes(4 * colours, 9));
    out.append(pixels);
    return out.finish();
}

TEST(Bmp, ReadsRowsEitherWayUpAndRuns) {
    EXPECT_EQ(read_image(bmp_of(2, 2, 4, 0, {0x01, 0, 0, 0, 0x10, 0, 0, 0})).indices,
              (Bytes{1, 0, 0, 1}));
    EXPECT_EQ(read_image(bmp_of(1, -2, 24, 0, {1, 2, 3, 0, 4, 5, 6, 0})).colours,
              (std::vector<Rgba>{{{3, 2, 1}}, {{6, 5, 4}}}));
    EXPECT_EQ(read_image(bmp_of(3, 2, 8, 1, {3, 1, 0, 0, 0, 3, 0, 1, 0, 0, 0, 1})).indices,
              (Bytes{0, 1, 0, 1, 1, 1}));
    EXPECT_THAT([] { read_image(bmp_of(9000, 9000, 8, 0, {})); }, testing::Throws<Error>());
    EXPECT_THAT([] { read_image(bmp_of(40000, 1, 8, 0, {})); }, fails_with("past the limit"));
}

// A PCX of two rows, whose planes are padded to four bytes.
Bytes pcx_of(int width, int planes, const Bytes& runs) {
    Bytes file{0x0A, 5, 1, 8, 0, 0, 0, 0, static_cast<std::uint8_t>(width - 1), 0, 1, 0};
    file.resize(128);
    file[65] = planes;
    file[66] = 4;
    file.insert(file.end(), runs.begin(), runs.end());
    return file;
}

TEST(ImageFile, ReadsAPcxWithAPaletteOrThreePlanes) {
    Bytes paletted = pcx_of(3, 1, {0xC4, 7, 1, 0xC1, 0xC5, 2, 0, 12});
    for (int colour = 0; colour < 256; ++colour)
        paletted.insert(paletted.end(), 3, colour);
    const PngImage image = read_image(paletted);
    EXPECT_EQ(image.indices, (Bytes{7, 7, 7, 1, 0xC5, 2}));
    EXPECT_EQ(image.palette.at(7), (Rgba{{7, 7, 7}}));

    EXPECT_EQ(read_image(pcx_of(1, 3, {0xC4, 1, 0xC4, 2, 0xC4, 3, 0xCC, 9})).colours,
              (std::vector<Rgba>{{{1, 2, 3}}, {{9, 9, 9}}}));
    EXPECT_THAT([] { read_image(pcx_of(3, 1, {0xC4})); }, testing::Throws<Error>());
}

TEST(ImageFile, ReadsAPpmAndTheSizeOfAJpeg) {
    EXPECT_EQ(read_image(bytes_of("P6 # 9\n1 1\n255\nabc")).colours,
              (std::vector<Rgba>{{{'a', 'b', 'c'}}}));
    const auto jpeg =
        read_image_header(Bytes{0xFF, 0xD8, 0xFF, 0xE0, 0, 3, 0, 0xFF, 0xC0, 0, 7, 8, 0, 64, 1, 0});
    ASSERT_TRUE(jpeg);
    EXPECT_EQ(std::tuple(jpeg->width, jpeg->height), std::tuple(256, 64));
    EXPECT_FALSE(read_image_header(bytes_of("BM is how this text starts")));
}

} // namespace
} // namespace mw::test
