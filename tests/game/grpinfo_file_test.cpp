#include "game/buildeng/manifests/grpinfo_file.hpp"

#include "support/archives.hpp"
#include "support/paths.hpp"

namespace mw::test {
namespace {

class GrpInfoFile : public testing::Test {
protected:
    std::string write(const build::GrpInfoOptions& options, const std::string& text = "1") const {
        write_archive(folder / "mod.grp", {{"MOD.CON", text}});
        Findings findings;
        return build::write_grpinfo(Archive::open(folder / "mod.grp"), options,
                                    folder / "mod.grpinfo", false, findings)
            .text;
    }

    const Scratch folder;
};

TEST_F(GrpInfoFile, IsWrittenAgainAfterEachPack) {
    const std::string first = write({.name = "Mod", .script = "MOD.CON"});
    EXPECT_NE(write({.name = "Mod", .script = "MOD.CON"}, "22"), first);
    write({.name = "Mod 2", .script = "MOD.CON", .dependency = "none"});
    EXPECT_THAT(folder.read("mod.grpinfo"), testing::HasSubstr("Mod 2"));
}

TEST_F(GrpInfoFile, KeepsAValueThatWasNotGivenAgain) {
    write({.name = "Mod", .script = "MOD.CON"});
    EXPECT_THAT([&] { write({.name = "Mod"}); }, fails_with("scriptname"));
    EXPECT_THAT([&] { write({.script = "MOD.CON"}); }, fails_with("\"Mod\"` would be lost"));
}

TEST_F(GrpInfoFile, SparesOneWrittenByHand) {
    const std::string ours = write({});
    for (const std::string& text : {"// Version 2\n" + ours, ours + ours,
                                    std::string("grpinfo\n{\n  name \"mod\"\n  flags 33\n}\n")}) {
        folder.write("mod.grpinfo", text);
        EXPECT_THAT([&] { write({}); }, fails_with("not replaced"));
    }
}

} // namespace
} // namespace mw::test
