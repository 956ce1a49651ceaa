#pragma once

#include "script/con/compiler.hpp"

#include "support/blobs.hpp"

namespace mw::test {

// A CON script compiled from one text.
struct Compiled {
    Compiled(std::string_view dialect, std::string_view text) {
        const script::FileId root =
            sources.add_root(text_file("GAME.CON", std::string(text) + "\r\n"));
        program = script::con::compile(sources, {&root, 1}, con_dialect_named(dialect));
    }

    // "error undefined-name", for each finding.
    std::vector<std::string> verdicts() const {
        std::vector<std::string> all;
        for (const Finding& finding : sources.findings())
            all.push_back(fmt::format("{} {}", name_of(finding.severity), finding.rule->name));
        return all;
    }

    script::Sources sources;
    script::con::Program program;
};

} // namespace mw::test
