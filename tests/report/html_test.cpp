#include "report/html.hpp"

#include "image/compare.hpp"
#include "report/plan_page.hpp"
#include "report/shots_page.hpp"
#include "report/texture_page.hpp"

#include "support/expect.hpp"
#include "support/paths.hpp"

#include <algorithm>

namespace mw::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string markup_text = "<i>\"{{title}}'&\x1B";

void expect_text_stays_text(const std::string& page) {
    EXPECT_THAT(page, HasSubstr("&lt;i&gt;&quot;{{title}}&apos;&amp;\\x1B"));
    EXPECT_THAT(page, Not(HasSubstr("<i>")));
    EXPECT_THAT(page, testing::EndsWith("</html>\n"));
}

TEST(Pages, KeepUsersTextAsText) {
    const Finding finding{.rule = &unreadable_file,
                          .origin = {markup_text},
                          .message = markup_text,
                          .map_position = MapPosition{}};
    const Findings findings{finding, {&unreadable_file, {markup_text + "2"}, markup_text}};
    const std::vector<Figure> figures{{{1, 2, 3, 4}, markup_text}, {{}, markup_text}};

    const std::string textures =
        html::texture_page(markup_text, markup_text, findings, {{{markup_text, figures}}});
    expect_text_stays_text(textures);
    EXPECT_THAT(textures, HasSubstr("base64,AQIDBA==\""));

    const std::vector<NamedPlan> plans{{finding.origin, {{{{0, 0}, {10, 10}}}}}};
    const std::string plan = html::plan_page(markup_text, {.findings = findings}, plans,
                                             std::vector<Illustration>(findings.size()));
    expect_text_stays_text(plan);
    EXPECT_THAT(plan, HasSubstr("<g id=\"m0-1\" class=\"error\" transform=\"translate(24.0 24.0)"));

    const Scratch folder;
    html::ShotsPage shots(folder / "page.html", false);
    shots.add_map(0, markup_text, {&figures, 1}, {&finding, 1});
    shots.write(markup_text, markup_text, findings);
    expect_text_stays_text(folder.read("page.html"));
}

TEST(Pages, ShowMapsInTheirOrderWhicheverEndsFirst) {
    const Scratch folder;
    html::ShotsPage shots(folder / "page.html", false);
    shots.add_map(1, "second", {}, {});
    shots.add_map(0, "first", {}, {});
    shots.write("", "", {});
    const std::string page = folder.read("page.html");
    EXPECT_THAT(page.substr(page.find("<h2>first")), HasSubstr("<h2>second"));
}

TEST(Pages, IndexMapsWorstFirstWithoutTheAuthorsFolders) {
    const Plan plan{{{{0, 0}, {10, 10}}}};
    std::vector<NamedPlan> plans;
    for (const char* name : {"/home/me/A", "/home/me/B", "/home/me/C", "/home/me/D"})
        plans.push_back({{name}, plan});
    const std::string page =
        html::plan_page("", {.findings = {{&unreadable_file, {"/home/me/C"}, "bad"}}}, plans,
                        std::vector<Illustration>(1));
    EXPECT_LT(page.find("<h2>C</h2>\n <b class=\"error\">1 error</b>"), page.find("<h2>A</h2>"));
    EXPECT_THAT(page, Not(HasSubstr("/home/me")));
    EXPECT_THAT(page, Not(HasSubstr(" open>")));
    EXPECT_THAT(page, Not(HasSubstr("href=\"#m"))); // Its finding has no place.
    EXPECT_THAT(page, HasSubstr("id=\"rule-unreadable-file\""));
}

TEST(Pages, AFindingInTheGamesDataBringsNoFolderBack) {
    const std::vector<NamedPlan> plans{{{"/home/me/mod/A"}, {{{{0, 0}, {10, 10}}}}}};
    const std::string page =
        html::plan_page("", {.findings = {{&unreadable_file, {"/opt/games/DOOM2.WAD"}, "bad"}}},
                        plans, std::vector<Illustration>(1));
    EXPECT_THAT(page, HasSubstr("<h2>A</h2>"));
    EXPECT_THAT(page, HasSubstr("<h2>DOOM2.WAD</h2>"));
}

TEST(Pages, ShowADifferenceOfOnePixelWhenShrunk) {
    IndexedImage difference(1920, 1080);
    difference.at(1001, 501) = 255;
    const IndexedImage shown = highlighted(difference);
    EXPECT_EQ(shown.at(1001, 501), 255);
    EXPECT_GT(std::ranges::max(scaled(shown, 200, 112).pixels), 0);
}

TEST(Pages, ReplaceOnlyOurOwn) {
    const Scratch folder;
    const Path theirs = folder.write("index.html", "<!doctype html>\n<title>My mod</title>");
    EXPECT_THAT([&] { html::check_page_output(theirs, false); }, fails_with("not replaced"));
    EXPECT_NO_THROW(html::check_page_output(theirs, true));
    EXPECT_NO_THROW(html::check_page_output(
        folder.write("ours.html", html::texture_page("", "", {}, {})), false));
}

} // namespace
} // namespace mw::test
