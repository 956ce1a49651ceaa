#pragma once

#include "base/text.hpp"
#include "support/archives.hpp"
#include "support/run.hpp"

namespace mw::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

inline Outcome run_grptool(const Scratch& folder, std::string_view line) {
    const std::vector<std::string_view> words = split_words(line);
    return run(folder, "grptool", {words.begin(), words.end()});
}

class Grptool : public testing::Test {
protected:
    Outcome grptool(std::string_view line) const { return run_grptool(folder, line); }

    // The standard output of a run that must succeed.
    std::string ok(std::string_view line) const {
        const Outcome outcome = grptool(line);
        EXPECT_EQ(outcome.status, 0) << line << '\n' << outcome;
        return outcome.out;
    }

    // The message of a run that must be refused.
    std::string refused(std::string_view line) const {
        const Outcome outcome = grptool(line);
        EXPECT_EQ(outcome.status, 2) << line << '\n' << outcome;
        return outcome.err;
    }

    std::vector<std::string> rules(const std::string& line) const {
        return grptool(line + " --format json").rules();
    }

    void write_folder(const Path& path, const Contents& contents) const {
        for (const auto& [name, text] : contents)
            folder.write(path / name, text);
    }

    const Scratch folder;
};

} // namespace mw::test
