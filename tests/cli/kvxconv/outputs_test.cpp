#include "fixture.hpp"
#include "image/png.hpp"

namespace mw::test {
namespace {

using testing::HasSubstr;

class KvxconvOutputs : public Kvxconv {
protected:
    // The command is refused and leaves the file, until it is forced.
    void expect_kept(const std::string& name, std::vector<std::string> arguments) const {
        const std::string before = folder.read(name);
        arguments.insert(arguments.end(), {"-o", name});
        const Outcome refused = kvxconv(arguments);
        EXPECT_EQ(refused.status, 2) << refused;
        EXPECT_THAT(refused.err, HasSubstr("--force"));
        EXPECT_EQ(folder.read(name), before);
        arguments.emplace_back("--force");
        EXPECT_EQ(kvxconv(arguments).status, 0);
        EXPECT_NE(folder.read(name), before);
    }

    // As another program might save it, with one mip level.
    void write_foreign_kvx(const Path& name) const {
        voxel::Kvx kvx = kvx_of(solid_block({2, 2, 2}));
        kvx.levels.resize(1);
        folder.write(name, write_kvx(kvx));
    }
};

TEST_F(KvxconvOutputs, AModelThatAnEditorSavedIsKept) {
    const std::string material("MATL\x08\0\0\0\0\0\0\0\1\0\0\0\0\0\0\0", 20);
    std::string edited = std::string(text_of(write_magica(solid_block({1, 1, 1})))) + material;
    edited.replace(16, 4, 4, '\0'); // The length of MAIN.
    folder.write("arms.vox", edited);
    expect_kept("arms.vox", {"convert", "arms.kvx"});

    Bytes kv6 = voxel::write_model(three_arms(), voxel::Format::kv6);
    kv6[32 + 7] ^= 0x40; // The first voxel's normal.
    folder.write("arms.kv6", kv6);
    expect_kept("arms.kv6", {"convert", "arms.kvx"});
}

TEST_F(KvxconvOutputs, AKvxFromElsewhereGivesWayOnlyToItsOwnSource) {
    folder.write("barrel.png", write_png(IndexedImage(2, 2), voxel_palette()));
    write_foreign_kvx("barrel.kvx");
    expect_kept("barrel.kvx", {"from-tile", "barrel.png"});
    write_foreign_kvx("barrel.kvx");
    expect_kept("barrel.kvx", {"convert", "arms.kvx"});

    write_foreign_kvx("barrel.kvx");
    write_model("src/BARREL.vox", three_arms());
    EXPECT_EQ(kvxconv({"convert", "src/BARREL.vox", "-o", "barrel.kvx"}).status, 0);
    EXPECT_EQ(folder.read("barrel.kvx"), folder.read("arms.kvx"));
}

TEST_F(KvxconvOutputs, AFileOfAnotherKindIsKept) {
    folder.write("notes.kvx", "Remember the pivot");
    expect_kept("notes.kvx", {"convert", "arms.kvx"});
    write_model("a.vox", three_arms());
    expect_kept("a.vox", {"convert", "arms.kvx", "--to", "slab6"});
    folder.write("tile.png", write_png(IndexedImage(2, 2), voxel_palette(), {255}));
    expect_kept("tile.png", {"preview", "arms.kvx", "--cell", "32"});
}

TEST_F(KvxconvOutputs, EarlierOutputsAreReplaced) {
    for (const int length : {1, 2}) {
        write_model("block.kvx", solid_block({length, 1, 1}));
        for (const char* output : {"a.kvx", "a.kv6", "a.vox"}) {
            EXPECT_EQ(kvxconv({"convert", "block.kvx", "-o", output}).status, 0);
            EXPECT_EQ(read_model(output).size().x, length);
        }
        EXPECT_EQ(kvxconv({"preview", "block.kvx", "--cell", "32", "-o", "a.png"}).status, 0);
    }
}

TEST_F(KvxconvOutputs, NotEvenForceReplacesAModelThatIsYetToBeRead) {
    write_model("pack/a.kvx", solid_block({1, 1, 1}));
    write_model("pack/z.kvx", three_arms());
    create_folders(folder / "out");
    std::filesystem::create_symlink("../pack/z.kvx", folder / "out/a.kvx");
    EXPECT_THAT(rules({"convert", "pack", "-o", "out", "--force", "-j", "1"}),
                testing::ElementsAre("output-clash"));
    EXPECT_EQ(folder.read("pack/z.kvx"), folder.read("arms.kvx"));
}

} // namespace
} // namespace mw::test
