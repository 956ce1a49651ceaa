#pragma once

#include "base/finding.hpp"
#include "image/figure.hpp"

namespace mw {

struct ModChanges {
    struct File {
        std::string_view change; // "added", "removed" or "changed".
        std::string name;
    };

    Findings new_findings;
    Findings fixed_findings;
    std::vector<File> files;
    std::vector<FigureRow> textures;
    std::vector<FigureRow> tiles;
    std::vector<FigureRow> models;
    std::vector<FigureRow> pngs;
    std::vector<FigureRow> maps; // For each, its plan and then its changes.
};

std::string review_page(const ModChanges& changes, std::string_view summary);

// The same without pictures, and short enough for a job summary or a comment.
std::string review_markdown(const ModChanges& changes, std::string_view summary);
bool is_review_markdown(std::string_view text);

} // namespace mw
