#include "archive/folder.hpp"

#include "archive/ignore_list.hpp"
#include "archive/packing.hpp"
#include "support/archives.hpp"
#include "support/paths.hpp"

namespace mw::test {
namespace {

using testing::ElementsAre;

TEST(Folder, ReportsWhatItSkipsUnlessThatIsIgnored) {
    const Scratch folder;
    folder.write("mod/maps/A.MAP", "");
    create_symlink(Path("gone"), folder / "mod/B.MAP");
    create_symlink(Path("C.MAP"), folder / "mod/C.MAP");
    create_symlink(Path("editor's lock"), folder / "mod/.#A.MAP");
    create_directory_symlink(Path(".."), folder / "mod/maps/up");
    const Archive mod = Archive::open(folder / "mod");
    EXPECT_THAT(rules_of(skipped_files(mod)),
                ElementsAre("broken-link", "broken-link", "file-skipped"));

    const Findings rest =
        skipped_files(without_ignored(mod, std::vector<std::string>{"c.*", "up/"}));
    ASSERT_THAT(rules_of(rest), ElementsAre("broken-link"));
    EXPECT_EQ(rest[0].origin.file, folder / "mod/B.MAP");
}

TEST(Folder, KnowsWhichFilesLieOutside) {
    const Scratch folder;
    folder.write("mod/own", "");
    folder.write("mod2/diary", "");
    create_symlink(Path("../mod/own"), folder / "mod/alias");
    create_symlink(Path("../mod2/diary"), folder / "mod/notes");
    create_directory_symlink(Path("../mod2"), folder / "mod/shared");
    create_directory_symlink(Path("mod"), folder / "link");
    Findings findings;
    refuse_external_files(files_of(Archive::open(folder / "link")), findings);
    ASSERT_THAT(rules_of(findings), ElementsAre("link-leaves-folder", "link-leaves-folder"));
    EXPECT_EQ(findings[0].origin.file, folder / "link/notes");
    EXPECT_EQ(findings[1].origin.file, folder / "link/shared/diary");
}

} // namespace
} // namespace mw::test
