#include "report/review_page.hpp"

#include "base/text.hpp"
#include "report/html.hpp"
#include "report/report.hpp"

#include <algorithm>

namespace mw {
namespace {

constexpr std::string_view markdown_title = "## Modwright review\n";

// One heading of a review, and what stands under it.
struct ReviewPart {
    std::string_view title;
    std::span<const Finding> findings;
    std::vector<std::string> lines;
    std::span<const FigureRow> rows;
    bool is_counted = true;

    std::size_t size() const { return findings.size() + lines.size() + rows.size(); }
    std::string heading() const {
        return is_counted ? fmt::format("{} ({})", title, size()) : std::string(title);
    }
};

std::vector<ReviewPart> parts_of(const ModChanges& changes) {
    std::vector<std::string> files(changes.files.size());
    std::ranges::transform(changes.files, files.begin(), [](const ModChanges::File& file) {
        return fmt::format("{}: {}", file.name, file.change);
    });
    std::vector<ReviewPart> parts{{.title = "New findings", .findings = changes.new_findings},
                                  {.title = "Fixed findings", .findings = changes.fixed_findings},
                                  {.title = "Maps", .rows = changes.maps, .is_counted = false},
                                  {.title = "Textures", .rows = changes.textures},
                                  {.title = "Tiles", .rows = changes.tiles},
                                  {.title = "Models", .rows = changes.models},
                                  {.title = "PNG files", .rows = changes.pngs},
                                  {.title = "Files", .lines = std::move(files)}};
    std::erase_if(parts, [](const ReviewPart& part) { return part.size() == 0; });
    return parts;
}

Value part_value(const ReviewPart& part) {
    Value::List findings;
    for (const Finding& finding : part.findings) {
        Value::Object item = html::object_of(finding);
        item.push_back({"file", location_of(finding)});
        findings.emplace_back(std::move(item));
    }
    Value::List rows;
    for (const auto& [heading, figures] : part.rows)
        rows.emplace_back(Value::Object{{"heading", heading}, {"figures", html::list_of(figures)}});
    Value::Object data = html::section_of(part.heading(), part.findings, true);
    data.insert(data.end(), {{"findings", std::move(findings)},
                             {"lines", Value::List(part.lines.begin(), part.lines.end())},
                             {"rows", std::move(rows)}});
    return data;
}

// In an indented block nothing is markup, and no name is a mention or a link.
std::string as_block(std::span<const std::string> lines) {
    constexpr std::size_t most_lines = 40;
    std::string text;
    for (const std::string& line : lines.first(std::min(lines.size(), most_lines)))
        text += fmt::format("    {}\n", printable(line));
    if (lines.size() > most_lines)
        text += fmt::format("\nThe page has {} more.\n", lines.size() - most_lines);
    return text;
}

} // namespace

std::string review_page(const ModChanges& changes, std::string_view summary) {
    const std::vector<ReviewPart> parts = parts_of(changes);
    Value::List values(parts.size());
    std::ranges::transform(parts, values.begin(), part_value);
    Findings all = changes.new_findings;
    append(all, changes.fixed_findings);
    return html::render("page_start.html", {{"title", "Modwright review"}, {"summary", summary}}) +
           html::render("review.html", {{"parts", std::move(values)}}) + html::page_end(all);
}

std::string review_markdown(const ModChanges& changes, std::string_view summary) {
    std::string text = fmt::format("{}\n    {}\n", markdown_title, printable(summary));
    for (ReviewPart& part : parts_of(changes)) {
        text += fmt::format("\n### {}\n\n", part.heading());
        Findings findings(part.findings.begin(), part.findings.end());
        std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
        for (const Finding& finding : findings)
            part.lines.push_back(fmt::format("{}: {}: {} [{}]", location_of(finding),
                                             name_of(finding.severity), finding.message,
                                             finding.rule->name));
        for (const FigureRow& row : part.rows)
            part.lines.push_back(row.heading);
        text += as_block(part.lines);
    }
    return text;
}

bool is_review_markdown(std::string_view text) {
    return text.starts_with(markdown_title);
}

} // namespace mw
