#include "archive/ignore_list.hpp"

#include "base/text.hpp"
#include "support/archives.hpp"
#include "support/paths.hpp"

namespace mw::test {
namespace {

using testing::ElementsAre;

bool leaves_out(std::string_view pattern, std::string_view path, bool is_folder = false) {
    IgnoreList list;
    list.add(pattern);
    return list.ignores(split_words(path, "/"), is_folder).value_or(false);
}

std::vector<std::string> kept_in(const Scratch& folder, const std::vector<std::string>& more = {}) {
    std::vector<std::string> names;
    for (const NamedFile& file : files_of(without_ignored(Archive::open(folder.path()), more)))
        names.push_back(file.name);
    return names;
}

TEST(IgnoreList, ReadsPatternsAsGitDoes) {
    struct Case {
        std::string_view pattern, hit, miss;
    };
    constexpr Case cases[] = {
        {"*.bak", "maps/A.BAK", "a.bak2"},
        {"sound/*.wav", "sound/a.wav", "sound/used/a.wav"},
        {"/notes", "notes", "docs/notes"},
        {"**/old", "old", "bold"},
        {"docs/**/draft", "docs/draft", "x/docs/draft"},
        {"docs/***/draft", "docs/a/b/draft", "docs/adraft"},
        {"docs/**", "docs/a/b", "docs"},
        {"a**b/c", "axb/c", "a/b/c"},
        {"e?l[1-3]", "e1l2", "e1l4"},
        {"[!a-c]", "d", "B"},
        {"[]-]", "]", "a"},
        {"[[:digit:]x]", "7", "y"},
        {"\\#1", "#1", "1"},
        {"\\!a", "!a", "a"},
        {"\\*", "*", "a"},
        {"a  ", "a", "a "},
        {"a\\ ", "a ", "a"},
        {" a", " a", "a"},
    };
    for (const auto& [pattern, hit, miss] : cases) {
        EXPECT_TRUE(leaves_out(pattern, hit)) << pattern;
        EXPECT_FALSE(leaves_out(pattern, miss)) << pattern;
    }
    EXPECT_FALSE(leaves_out("#1", "#1"));
    EXPECT_FALSE(leaves_out("[a", "[a"));
    EXPECT_FALSE(leaves_out("old/", "old"));
    EXPECT_TRUE(leaves_out("old/", "maps/old", true));
}

TEST(IgnoreList, TakesAPathTypedOnWindows) {
    EXPECT_TRUE(leaves_out("maps\\*.bak", "maps/a.bak"));
    EXPECT_TRUE(leaves_out("maps\\old\\", "maps/old", true));
}

TEST(IgnoreList, DoesNotBacktrackWithoutEnd) {
    std::string stars;
    std::string folders;
    std::string path;
    for (int i = 0; i < 100; ++i) {
        stars += "*a";
        folders += "**/a/";
        path += "a/a/";
    }
    EXPECT_FALSE(leaves_out(stars + "b", std::string(250, 'a')));
    EXPECT_FALSE(leaves_out(folders + "b", path));
}

TEST(WithoutIgnored, TakesNothingBackFromAnIgnoredFolder) {
    const Scratch folder;
    for (const char* name : {"old/keep", "raw/keep", "raw/other", "Thumbs.db"})
        folder.write(name, "");
    folder.write(".grpignore", "old\nraw/*\n!keep\n");
    EXPECT_THAT(kept_in(folder), ElementsAre("raw/keep"));
}

TEST(WithoutIgnored, LetsTheNearestListDecideAndTheCommandLineAboveAll) {
    const Scratch folder;
    for (const char* name : {"a.psd", "art/a.psd", "art/b", "art/more/b", "b"})
        folder.write(name, "");
    folder.write(".grpignore", "*.psd");
    folder.write("art/.grpignore", "!*.psd\n/b");
    EXPECT_THAT(kept_in(folder), ElementsAre("art/a.psd", "art/more/b", "b"));
    EXPECT_THAT(kept_in(folder, {"*.psd", "more"}), ElementsAre("b"));
}

TEST(WithoutIgnored, ReadsAListInUtf16) {
    const Scratch folder;
    folder.write("a", "");
    folder.write("b", "");
    folder.write(".grpignore", std::string_view("\xFF\xFE"
                                                "a\0\r\0\n\0",
                                                8));
    EXPECT_THAT(kept_in(folder), ElementsAre("b"));
}

} // namespace
} // namespace mw::test
