#pragma once

#include "base/files.hpp"
#include "base/finding.hpp"
#include "image/image.hpp"
#include "image/palette.hpp"

#include <map>
#include <mutex>
#include <set>

namespace mw::shots {

// The page that --report writes, with a section for each map. Sections wait in a temporary file, so
// that a large batch does not fill memory with its pictures.
class Gallery {
public:
    // With an empty path it is not wanted, and does nothing.
    explicit Gallery(Path path);

    // The HTML of a picture, shrunk to fit the page.
    std::string thumbnail(const IndexedImage& image, const Palette& palette,
                          std::string_view caption) const;

    // Safe to call from several threads. Sections are ordered by `place`.
    void add_section(std::size_t place, std::string_view title,
                     std::span<const std::string> figures_html, std::span<const Finding> findings);
    // Of `all_findings`, those that no section showed go at the top.
    void write(std::string_view title, std::string_view summary, const Findings& all_findings);

private:
    struct Extent {
        std::fpos_t start;
        std::size_t size;
    };

    Path path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> spool_;
    std::mutex mutex_;
    std::map<std::size_t, Extent> sections_;
    std::set<std::string> shown_origins_;
};

} // namespace mw::shots
