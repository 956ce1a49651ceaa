#include "base/byte_reader.hpp"
#include "base/byte_writer.hpp"

#include "support/expect.hpp"
#include "support/property.hpp"

namespace mw::test {
namespace {

RC_GTEST_PROP(Bytes, WhatIsWrittenReadsBack, (std::int16_t small, std::uint32_t large)) {
    const std::string name = any_name(8);
    ByteWriter out;
    out.i16(small);
    out.name(name, 8);
    out.u32(large);
    const Bytes bytes = out.finish();

    ByteReader in(bytes);
    RC_ASSERT(in.i16() == small);
    RC_ASSERT(in.name(8) == name);
    RC_ASSERT(in.u32() == large);
    RC_ASSERT(in.at_end());
}

TEST(ByteReader, NamesFileEntryAndOffsetWhenCutOff) {
    const Blob blob({"MOD.GRP", "E1L1.MAP"}, Bytes(6));
    ByteReader in(blob);
    in.i32();
    EXPECT_THAT([&] { in.i32(); },
                fails_with("MOD.GRP:E1L1.MAP: cut off: 4 more bytes are needed and 2 are left "
                           "(at byte 4)"));
}

TEST(ByteReader, ChecksCountsAndOffsetsAgainstItsSize) {
    const Bytes bytes(10);
    const ByteReader in(bytes);
    EXPECT_EQ(in.checked_count(2, 5, "walls"), 2U);
    EXPECT_THAT([&] { in.checked_count(3, 5, "walls"); }, fails_with("3 walls but has room for 2"));
    EXPECT_THAT([&] { in.checked_count(-1, 5, "walls"); }, fails_with("claims -1 walls"));
    EXPECT_THAT([&] { in.at(11); }, fails_with("offset 11 is outside"));
}

TEST(Crc32, MatchesTheStandardCheckValue) {
    EXPECT_EQ(crc32(bytes_of("6789"), crc32(bytes_of("12345"))), 0xCBF43926);
}

} // namespace
} // namespace mw::test
