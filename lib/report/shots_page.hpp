#pragma once

#include "base/files.hpp"
#include "base/finding.hpp"
#include "image/figure.hpp"

#include <cstdio>
#include <map>
#include <mutex>
#include <set>

namespace mw::html {

// A page of shots, with a section for each map. Sections wait in a temporary file, so that a large
// batch does not fill memory with its pictures.
class ShotsPage {
public:
    // Throws at once if the page may not be written there.
    ShotsPage(Path path, bool force);

    // Safe to call from several threads. Sections are ordered by `place`, but those with errors
    // come first. A camera with several figures gets a row of its own.
    void add_map(std::size_t place, std::string_view name,
                 std::span<const std::vector<Figure>> by_camera, std::span<const Finding> findings);
    // Of `all_findings`, those that no section showed go at the top.
    void write(std::string_view title, std::string_view summary,
               std::span<const Finding> all_findings);

private:
    struct Extent {
        std::fpos_t start;
        std::size_t size;
        std::size_t errors;
    };

    Path path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> spool_;
    std::mutex mutex_;
    std::map<std::size_t, Extent> sections_;
    std::set<std::string> shown_origins_;
};

} // namespace mw::html
