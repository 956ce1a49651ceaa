#include "base/text_file.hpp"

#include "support/blobs.hpp"

namespace mw::test {
namespace {

using namespace std::string_view_literals;

std::string read(std::string_view bytes) {
    return std::string(read_text(text_file("a.txt", bytes)).text());
}

TEST(TextFile, IsUtf8WhicheverWayItWasSaved) {
    for (const std::string_view saved : {"a\xC3\xA9\xF0\x9F\x98\x80"sv,
                                         "\xEF\xBB\xBF"
                                         "a\xC3\xA9\xF0\x9F\x98\x80"sv,
                                         "\xFF\xFE"
                                         "a\0\xE9\0\x3D\xD8\0\xDE"sv,
                                         "\xFE\xFF\0a\0\xE9\xD8\x3D\xDE\0"sv})
        EXPECT_EQ(read(saved), "a\xC3\xA9\xF0\x9F\x98\x80");
}

TEST(TextFile, HalfACharacterIsAnError) {
    EXPECT_THAT(
        [] {
            read("\xFF\xFE\x3D\xD8"
                 "a\0"sv);
        },
        fails_with("a.txt: damaged"));
}

} // namespace
} // namespace mw::test
