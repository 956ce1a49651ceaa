#include "shots/camera_file.hpp"

#include "support/expect.hpp"
#include "support/property.hpp"

namespace mw::test {
namespace {

constexpr shots::CameraColumn some_columns[] = {{"x", {}, true}, {"y"}, {"angle", 90}};

std::vector<shots::Camera> cameras_in(std::string_view text) {
    return shots::read_cameras(Blob({"views.tsv"}, copy_of(bytes_of(text))), some_columns);
}

RC_GTEST_PROP(CameraFile, ReadsWhatItWrote, ()) {
    std::vector<shots::Camera> cameras(any_between(1, 8));
    for (std::size_t number = 0; number < cameras.size(); ++number)
        cameras[number] = {fmt::format("{}-{}", any_name(6), number),
                           {double(any_between(-99999, 99999)), any_between(-99999, 99999) / 7.0,
                            any_between(0, 3600) / 10.0}};
    RC_ASSERT(cameras_in(write_cameras(cameras, some_columns)) == cameras);
}

TEST(CameraFile, ReadsUtf16) {
    std::string text = "\xFF\xFE";
    for (const char c : std::string_view("name\tx\ty\r\nporch\t1\t2.5\r\n"))
        text.append({c, '\0'});
    EXPECT_EQ(cameras_in(text), (std::vector<shots::Camera>{{"porch", {1, 2.5, 90}}}));
}

TEST(CameraFile, OneNameMayServeSeveralMaps) {
    EXPECT_EQ(cameras_in("name map x y\na ONE 1 2\na TWO 1 2\n").at(1).map, "TWO");
    EXPECT_THAT([] { cameras_in("name map x y\na ONE 1 2\nA one 1 2\n"); },
                fails_with("line 3: there is already a camera named A"));
}

} // namespace
} // namespace mw::test
