#include "image/compare.hpp"
#include "shots/auto_cameras.hpp"
#include "shots/check.hpp"
#include "shots/picture_files.hpp"
#include "shots/shoot.hpp"

#include "plain_maps.hpp"
#include "support/expect.hpp"

namespace mw::test {
namespace {

using shots::PictureKind;
using testing::ElementsAre;
using testing::IsEmpty;

TEST(AutoCameras, StartWithTheMostOpenViewAndThenSpreadOut) {
    std::vector<shots::Camera> cameras{};
    add_auto_cameras(cameras, 2, PlainMap(1));
    EXPECT_EQ(cameras, (std::vector<shots::Camera>{{"c01", {10, 0}}, {"c02", {90, 0}}}));
}

TEST(AutoCameras, KeepClearOfNamesInUse) {
    std::vector<shots::Camera> cameras{{"C02", {10, 0}}};
    add_auto_cameras(cameras, 2, PlainMap(1));
    EXPECT_EQ(cameras.at(1).name, "c03");
}

TEST(ShotBatch, SaysWhenAMapHasFewerViewsThanAsked) {
    const Scratch folder;
    const auto rules = [&](int count) {
        return rules_of(shoot(plain_maps(folder / "mod", {"a"}), {.cameras = {.auto_count = count}},
                              {folder / "out"})
                            .batch.findings);
    };
    EXPECT_THAT(rules(3), IsEmpty());
    EXPECT_THAT(rules(4), ElementsAre("too-few-views"));
}

TEST(ShotBatch, TellsItsProgress) {
    const Scratch folder;
    std::vector<std::string> told;
    const auto progress = [&](std::size_t steps, const std::string& unit) {
        told.push_back(fmt::format("{} {}", steps, unit));
        return [&told, unit] { told.push_back(unit); };
    };
    shoot(plain_maps(folder / "mod", {"a"}),
          {.cameras = {.with_starts = true}, .progress = progress}, {folder / "out"});
    EXPECT_THAT(told, ElementsAre("1 maps", "2 shots", "shots", "shots", "maps"));
}

TEST(ShotCheck, EachChangeToAShotHasObjectsOfItsOwn) {
    const Scratch folder;
    shoot(plain_maps(folder / "mod", {"a"}), {}, {folder / "good"});
    const auto objects = [&](std::uint8_t colour) {
        return check_shots(plain_maps(folder / "mod", {"a"}, colour), {},
                           {folder / "good", folder / "new"})
            .batch.findings.at(0)
            .objects;
    };
    EXPECT_EQ(objects(100), objects(100));
    EXPECT_NE(objects(100), objects(200));
}

TEST(ShotCheck, FailsIfNothingWasCompared) {
    const Scratch folder;
    folder.write("good/cameras.tsv", "name x y\nfar 500 0\n");
    EXPECT_THAT(rules_of(check_shots(plain_maps(folder / "mod", {"a"}), {},
                                     {folder / "good", folder / "new"})
                             .batch.findings),
                ElementsAre("shot-missing"));
}

TEST(ShotFolders, NamesakesGetTheirFullNames) {
    const Scratch folder;
    const shots::MapList list = plain_maps(folder / "mod", {"new/a", "old/A", "new/b"});
    const shots::ShotFolders folders({}, list);
    EXPECT_EQ(folders.folder_of(0), "new/a");
    EXPECT_EQ(folders.folder_of(1), "old/A");
    EXPECT_EQ(folders.folder_of(2), "b");
}

TEST(PictureFiles, AreToldApartByTheirContents) {
    const Scratch folder;
    const IndexedImage image(8, 4);
    const auto kind = [&](const Bytes& bytes) {
        return shots::look_at(folder.write("a.png", bytes)).kind;
    };
    EXPECT_EQ(kind(write_png(image, index_greys())), PictureKind::shot);
    EXPECT_EQ(kind(write_png(image, difference_palette())), PictureKind::difference);
    EXPECT_EQ(kind(write_png(image, shots::plan_palette())), PictureKind::plan);
    EXPECT_EQ(kind(write_png(image, index_greys(), {.rows_repeat = false})), PictureKind::other);
    EXPECT_EQ(kind(write_png(image, index_greys(), {.transparent_index = 255})),
              PictureKind::other);
    EXPECT_EQ(kind(write_png(std::vector<Rgba>(32), 8)), PictureKind::other);

    const Bytes shot = write_png(image, index_greys());
    for (const int length : {0, 7, 20, 40, 400})
        EXPECT_EQ(kind({shot.begin(), shot.begin() + length}), PictureKind::other) << length;
}

} // namespace
} // namespace mw::test
