#include "base/text.hpp"

#include "support/paths.hpp"

#include <algorithm>
#include <map>
#include <regex>
#include <set>

namespace mw::test {
namespace {

// What each folder of lib/ builds on. It may also include whatever those may.
const std::map<std::string, std::set<std::string>> layers{
    {"base", {}},
    {"target", {"base"}},
    {"image", {"base"}},
    {"sound", {"base"}},
    {"archive", {"target"}},
    {"voxel", {"image", "target"}},
    {"buildeng", {"archive", "image"}},
    {"doom", {"archive", "image"}},
    {"wolf", {"archive", "image"}},
    {"text", {"archive"}},
    {"script", {"text"}},
    {"game", {"voxel", "buildeng", "doom", "wolf", "script", "sound"}},
    {"engine", {"game"}},
    {"play", {"game"}},
    {"packs", {"game"}},
    {"shots", {"engine", "play"}},
    {"lint", {"packs", "shots"}},
    {"report", {"image", "target"}},
    {"review", {"report", "lint"}},
    {"cli", {"report", "lint"}},
};

bool may_include(const std::string& from, const std::string& to) {
    return from == to || std::ranges::any_of(layers.at(from), [&](const std::string& below) {
               return may_include(below, to);
           });
}

// Calls `check` with each file below `folder` and the first component of each path it includes.
template <typename Check>
void for_each_include(const Path& folder, Check check) {
    constexpr std::string_view directive = "#include \"";
    for (const auto& item : std::filesystem::recursive_directory_iterator(folder)) {
        if (!item.is_regular_file())
            continue;
        const Blob source = read_file(item.path());
        for (const std::string_view line : split_lines(source.text()))
            if (line.starts_with(directive))
                check(item.path(),
                      std::string(split_words(line.substr(directive.size()), "/\"")[0]));
    }
}

TEST(Layering, LibrariesIncludeOnlyThoseBelowThem) {
    for (const auto& layer : std::filesystem::directory_iterator(source_path("lib"))) {
        const std::string name = layer.path().filename();
        for_each_include(layer.path(), [&](const Path& file, const std::string& included) {
            EXPECT_TRUE(may_include(name, included)) << file << " includes " << included;
        });
    }
}

TEST(Layering, NoToolIncludesAnother) {
    // Only lib/ is on the include path, so a way into another tool would have to climb.
    for (const char* folder : {"tools", "render-verify"})
        if (exists(source_path(folder)))
            for_each_include(source_path(folder),
                             [](const Path& file, const std::string& included) {
                                 EXPECT_NE(included, "..") << file;
                             });
}

// Calls `check` with each source file of the programs, and its text.
template <typename Check>
void for_each_tool_source(Check check) {
    for (const char* folder : {"tools", "render-verify"})
        for (const auto& item : std::filesystem::recursive_directory_iterator(source_path(folder)))
            if (item.is_regular_file())
                check(item.path(), std::string(read_file(item.path()).text()));
}

TEST(Layering, NoToolBuildsALoadOrder) {
    for_each_tool_source([](const Path& file, const std::string& text) {
        for (const char* word :
             {"LoadOrder", "open_base(", ".mount(", "FileSearch(", "TextureSet("})
            EXPECT_EQ(text.find(word), std::string::npos) << file << " has " << word;
    });
}

TEST(Layering, NoToolDefinesARule) {
    const std::regex definition(R"(\bRule(Group)?( \w+)?\s*[{=])");
    for_each_tool_source([&](const Path& file, const std::string& text) {
        EXPECT_FALSE(std::regex_search(text, definition)) << file;
    });
}

TEST(Layering, TheFamiliesNeverIncludeEachOther) {
    constexpr std::string_view families[] = {"buildeng", "doom", "wolf"};
    for (const auto& item : std::filesystem::recursive_directory_iterator(source_path("lib"))) {
        const Path file = item.path().lexically_relative(source_path("lib"));
        const auto own = std::ranges::find_first_of(
            file, families,
            [](const Path& step, std::string_view family) { return step == family; });
        if (!item.is_regular_file() || own == file.end())
            continue;
        const Blob source = read_file(item.path());
        for (const std::string_view line : split_lines(source.text()))
            if (line.starts_with("#include")) {
                for (const std::string_view step : split_words(line, "/\""))
                    EXPECT_TRUE(*own == step || std::ranges::count(families, step) == 0)
                        << file << ": " << line;
            }
    }
}

} // namespace
} // namespace mw::test
