#include "voxel/convert/pivot_table.hpp"

#include "base/limits.hpp"
#include "base/name.hpp"
#include "base/spelling.hpp"
#include "base/table_row.hpp"
#include "base/text.hpp"
#include "base/text_file.hpp"
#include "voxel/convert/rules.hpp"
#include "voxel/model_file.hpp"

#include <algorithm>
#include <set>

namespace mw::voxel {

namespace {

using Cells = std::vector<std::string>;

std::string key_of(std::string_view name) {
    if (const auto format = format_named_by(name))
        name.remove_suffix(info_of(*format).extension.size());
    return Name(name).text();
}

// Where a line of headings puts the name, x, y and z.
std::optional<std::vector<std::size_t>> columns_in(const Cells& headings) {
    const auto column = [&](std::initializer_list<std::string_view> names) -> std::size_t {
        return std::ranges::find_first_of(headings, names, equal_ignoring_case) - headings.begin();
    };
    const std::size_t name = column({"name", "model", "file"});
    const std::vector columns{name < headings.size() ? name : 0, column({"x"}), column({"y"}),
                              column({"z"})};
    return std::ranges::max(columns) < headings.size() ? std::optional(columns) : std::nullopt;
}

// The cells that matter, with the name first.
Cells in_order(Cells cells, std::span<const std::size_t> columns) {
    if (!columns.empty()) {
        Cells chosen;
        for (const std::size_t column : columns)
            chosen.push_back(column < cells.size() ? cells[column] : "");
        cells = chosen;
    }
    std::erase(cells, "");
    return cells;
}

std::optional<PivotChoice> pivot_after_name(std::span<const std::string> cells) {
    std::string text;
    for (std::size_t i = 1; i < cells.size(); ++i)
        text += cells[i] + ' ';
    std::ranges::replace(text, ',', '.');
    return parse_pivot_choice(text);
}

// A title may come before the first row, but a mistyped row must not pass for one.
bool could_be_title(const Cells& cells) {
    const auto is_number = [](const std::string& cell) {
        return parse_number<double>(cell).has_value();
    };
    const bool nearly_a_word =
        cells.size() == 2 && !did_you_mean(cells[1], std::array{"centre", "base"}).empty();
    return !format_named_by(cells[0]) && !nearly_a_word &&
           std::ranges::count_if(cells, is_number) < 2;
}

} // namespace

std::optional<PivotChoice> parse_pivot_choice(std::string_view text) {
    using Kind = PivotChoice::Kind;
    const std::vector<std::string_view> words = split_words(text, " \t,");
    if (const auto point = parse_pivot(words))
        return PivotChoice{Kind::point, *point};
    const std::string word = words.size() == 1 ? to_lower(words[0]) : "";
    if (word == "centre" || word == "center")
        return PivotChoice{Kind::centre};
    return word == "base" ? std::optional(PivotChoice{Kind::base}) : std::nullopt;
}

Int3 PivotChoice::on(const Model& model) const {
    if (kind == Kind::point)
        return point;
    Int3 pivot = model.centre();
    if (kind == Kind::base) // Under the lowest voxel, which may be above the floor of the box.
        pivot.z = model.solid.bounds().high.z * pivot_steps;
    return pivot;
}

PivotTable::PivotTable(const Blob& file) : origin_(file.origin()) {
    std::vector<std::size_t> columns;
    int number = 0;
    const Blob decoded = read_text(file);
    for (const std::string_view line : split_lines(bounded_text(decoded))) {
        ++number;
        const Cells row = split_cells(line);
        const Cells filled = in_order(row, {});
        if (filled.empty())
            continue;
        if (const auto headed = columns_in(row); headed && rows_.empty()) {
            columns = *headed;
            continue;
        }
        if (trim(line).starts_with('#'))
            continue;

        Cells cells = in_order(row, columns);
        if (!pivot_after_name(cells) && columns.empty()) { // Perhaps "name 1,2,3".
            const auto words = split_words(line, " \t,\"");
            cells.assign(words.begin(), words.end());
        }
        if (const std::optional<PivotChoice> pivot = pivot_after_name(cells))
            add(cells[0], {*pivot, {number, 1, std::string(line)}});
        else if (!rows_.empty() || !columns.empty() || !could_be_title(filled))
            fail(origin_, "line {}: expected a model's name and then x y z, centre or base: {}",
                 number, line);
    }
    if (rows_.empty())
        fail(origin_, "no line has a model's name and then x y z, centre or base");
}

void PivotTable::add(std::string_view name, const Row& row) {
    const Row& first = rows_.emplace(key_of(name), row).first->second;
    if (first.pivot != row.pivot)
        fail(origin_, "lines {} and {} give {} different pivots", first.position.line,
             row.position.line, name);
}

std::optional<PivotChoice> PivotTable::find(std::string_view model_name) const {
    for (const std::string_view name : {model_name, leaf_of(model_name)})
        if (const auto row = rows_.find(key_of(name)); row != rows_.end())
            return row->second.pivot;
    return std::nullopt;
}

Findings PivotTable::unused_rows(std::span<const std::string_view> model_names,
                                 bool by_itself) const {
    if (rows_.empty() || (by_itself && find(model_names.front())))
        return {};
    constexpr std::size_t most_hints = 20; // Each one goes through all the names.
    std::set<std::string> names;
    for (const std::string_view model : model_names)
        names.insert({key_of(model), key_of(leaf_of(model))});

    Findings findings;
    for (const auto& [name, row] : rows_) {
        if (names.contains(name))
            continue;
        const std::string hint = findings.size() < most_hints ? did_you_mean(name, names) : "";
        findings.push_back({&pivot_for_no_model,
                            origin_,
                            fmt::format("no model is named {}{}", name, hint),
                            {object("model", name)}});
        findings.back().text_position = row.position;
    }
    return findings;
}

} // namespace mw::voxel
