#include "base/text.hpp"

#include "support/expect.hpp"
#include "support/run.hpp"
#include "support/wolf_files.hpp"

#include <algorithm>

namespace mw::test {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view tools[] = {"modwright", "grptool", "wadtex",       "kvxconv",
                                      "mapcheck",  "conc",    "render-verify"};

bool calls_a_tool(std::string_view line) {
    const auto words = split_words(line);
    return !words.empty() && std::ranges::count(tools, words[0]) > 0;
}

bool mentions(const std::string& command, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(
        words, [&](std::string_view word) { return command.find(word) != std::string::npos; });
}

// A working folder with every file that the manual names, where the demo's output would be.
class Manual : public testing::Test {
protected:
    void SetUp() override {
        fs::create_directory_symlink(source_path("examples"), checkout_ / "examples");
        const MapFiles wolf = map_files({WolfRooms().map});
        checkout_.write("build/demo/WOLF3D/MAPHEAD.WL1", wolf.head);
        checkout_.write("build/demo/WOLF3D/GAMEMAPS.WL1", wolf.maps);
        checkout_.write("build/demo/WOLF3D/VSWAP.WL1", test_vswap());
        const Outcome stocked = shell("\"$1\"");
        ASSERT_EQ(stocked.status, 0) << stocked;
        fs::rename(checkout_ / "build/demo", checkout_ / "stock");
    }

    // Runs commands one after another, from the stock as it was made. The examples' art is not what
    // a check is written for, so it may find errors; every other command must succeed.
    void run_afresh(const std::vector<std::string>& commands) const {
        fs::remove_all(checkout_ / "build/demo");
        fs::copy(checkout_ / "stock", checkout_ / "build/demo",
                 fs::copy_options::recursive | fs::copy_options::copy_symlinks);
        for (const std::string& command : commands) {
            const bool is_for_project = mentions(command, {" init ", " --since ", "check  "});
            const Outcome outcome =
                shell((is_for_project ? "cd project && HOME=$PWD && " : "") + command);
            const bool judges = mentions(command, {"check ", " init ", " review ", " sweep "}) ||
                                command.starts_with("render-verify diff");
            EXPECT_LE(outcome.status, judges ? 1 : 0) << command << '\n' << outcome;
        }
    }

    // Runs the command of a transcript, on the stock as it was made.
    void expect_output(const std::string& command, const std::string& output) const {
        run_afresh({});
        EXPECT_EQ(shell(command + " 2>&1").out, output) << command;
    }

    // Adds the examples of a command's subcommands, or else its own.
    void gather_examples(const std::string& command, std::vector<std::string>& examples) const {
        const std::string help =
            run_program(checkout_, "sh", {"-c", "PATH=\"$0\"; " + command + " --help", bin()}).out;
        std::string_view heading;
        std::vector<std::string> subcommands;
        std::string example;
        for (const std::string_view line : split_lines(help)) {
            if (!line.starts_with(' '))
                heading = line;
            else if (heading == "Subcommands:" && line[2] != ' ')
                subcommands.emplace_back(split_words(line)[0]);
            else if (heading == "Example:")
                example = trim(line);
        }
        EXPECT_THAT(example, testing::StartsWith(command)) << command << " --help has no example";
        if (subcommands.empty())
            examples.push_back(example);
        for (const std::string& subcommand : subcommands)
            gather_examples(fmt::format("{} {}", command, subcommand), examples);
    }

private:
    static Path bin() { return program_path("grptool").parent_path(); }

    Outcome shell(const std::string& command) const {
        return run_program(checkout_, "sh",
                           {"-c", "cd build/demo && PATH=\"$0:$PATH\" && " + command, bin(),
                            source_path("tests/cli/manual/stock")});
    }

    Scratch checkout_;
};

TEST_F(Manual, TheCommandsOfEveryPageRun) {
    std::size_t total = 0;
    for (const auto& page : fs::directory_iterator(source_path("docs"))) {
        if (page.path().extension() != ".md")
            continue;
        std::vector<std::string> commands;
        bool in_code = false;
        const Blob text = read_file(page.path());
        for (const std::string_view line : split_lines(text.text())) {
            in_code = in_code != line.starts_with("```");
            if (in_code && calls_a_tool(line))
                commands.emplace_back(line);
        }
        run_afresh(commands);
        total += commands.size();
    }
    EXPECT_GT(total, 40U);
}

TEST_F(Manual, EachProgramsAndGamesPageShowsRealOutput) {
    constexpr std::string_view opening = "```console\n$ ";
    std::vector<std::string_view> pages{"build-add-ons", "dehacked", "doom-maps",
                                        "doom-release",  "doomsday", "wolfenstein"};
    std::ranges::copy(tools, back_inserter(pages));
    for (const std::string_view name : pages) {
        const Blob page = read_file(source_path(fmt::format("docs/{}.md", name)));
        const std::size_t start = page.text().find(opening);
        ASSERT_NE(start, std::string_view::npos) << name;
        std::string_view transcript = page.text().substr(start + opening.size());
        transcript = transcript.substr(0, transcript.find("```"));
        const std::size_t line_end = transcript.find('\n');
        expect_output(std::string(transcript.substr(0, line_end)),
                      std::string(transcript.substr(line_end + 1)));
    }
}

TEST_F(Manual, EveryHelpHasAnExampleThatRuns) {
    for (const std::string_view tool : tools) {
        std::vector<std::string> examples;
        gather_examples(std::string(tool), examples);
        run_afresh(examples);
    }
}

} // namespace
} // namespace mw::test
