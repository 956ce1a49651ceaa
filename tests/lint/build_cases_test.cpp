#include "build_faults.hpp"

#include "buildeng/map_file.hpp"
#include "lint/build_repair.hpp"
#include "support/expect.hpp"
#include "support/paths.hpp"
#include "support/property.hpp"

#include <set>

namespace mw::test {
namespace {

struct MapCase {
    std::string file;
    Port port;
    std::string verdict;
    std::set<std::string> culprits;
    build::Map map;
};

// All but the file that is cut off, which the command line's tests have.
const std::vector<MapCase>& map_cases() {
    static const std::vector<MapCase> cases = [] {
        const Path folder = source_path("tests/data/maps");
        const Blob table = read_file(folder / "expected.tsv");
        std::vector<MapCase> rows;
        for (const std::string_view line : split_lines(table.text())) {
            const auto cells = split_words(line, "\t");
            if (!cells[0].ends_with(".map") || cells[0].starts_with("truncated"))
                continue;
            const auto culprits = split_words(cells.size() == 5 ? cells[3] : "");
            rows.push_back({std::string(cells[0]), target_named(cells[1]).port,
                            std::string(cells[2]),
                            std::set<std::string>(culprits.begin(), culprits.end()),
                            build::read_map(read_file(folder / cells[0]))});
        }
        return rows;
    }();
    return cases;
}

void expect_verdict(const MapCase& expected, const build::Map& map) {
    Findings findings = findings_in(map, expected.port);
    std::erase_if(findings, [](const Finding& f) { return f.severity == Severity::note; });
    SCOPED_TRACE(expected.file + ": " + listed(verdicts(findings)));
    EXPECT_EQ(findings.empty(), expected.verdict == "clean");
    if (expected.verdict != "warning+") {
        EXPECT_EQ(count(findings, Severity::error) > 0, expected.verdict == "error");
    }
    for (const Finding& finding : findings)
        EXPECT_TRUE(expected.culprits.empty() ||
                    std::ranges::any_of(objects_of(finding), [&](const std::string& object) {
                        return expected.culprits.contains(object);
                    }));
}

TEST(BuildCases, EachGetsItsVerdictAndNamesACulprit) {
    ASSERT_GT(map_cases().size(), 100);
    for (const MapCase& expected : map_cases())
        expect_verdict(expected, expected.map);
}

TEST(BuildCases, TurningAMapOffTheGridChangesNoVerdict) {
    const auto turn = [](build::Point& point) {
        const Vec2 at = build::heading(171) * point.x + build::heading(171 + 512) * point.y;
        point = {static_cast<int>(std::lround(at.x)), static_cast<int>(std::lround(at.y))};
    };
    for (const MapCase& expected : map_cases()) {
        build::Map map = expected.map;
        turn(map.start.position);
        for (build::Wall& wall : map.walls)
            turn(wall.start);
        for (build::Sprite& sprite : map.sprites)
            turn(sprite.position);
        expect_verdict(expected, map);
    }
}

RC_GTEST_PROP(BuildCases, DamagedMapsAreCheckedAndRepairsNeedNoSecondRun, ()) {
    for (const MapCase& source : map_cases()) {
        constexpr int header = 22;
        Bytes bytes = build::write_map(source.map);
        const Bytes noise = any_bytes(12);
        for (std::size_t i = 0; i < noise.size(); i += 3)
            bytes[header + (noise[i] * 256 + noise[i + 1]) % (bytes.size() - header)] =
                noise[i + 2];
        build::Map map;
        try {
            map = build::read_map(bytes);
        } catch (const Error&) {
            continue; // A count was hit.
        }
        const lint::MapContext game{&target_of(source.port)};
        const std::size_t errors = count(findings_in(map, source.port), Severity::error);
        lint::repair_build_map(map, game);
        RC_ASSERT(count(findings_in(map, source.port), Severity::error) <= errors);
        RC_ASSERT(lint::repair_build_map(map, game).empty());
    }
}

} // namespace
} // namespace mw::test
