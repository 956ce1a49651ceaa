#include "pivots.hpp"

#include "base/spelling.hpp"
#include "base/text.hpp"
#include "voxel/model_file.hpp"

#include <algorithm>
#include <set>

namespace mw::kvxconv {
namespace {

const Rule pivot_for_no_model{
    "pivot-for-no-model", Severity::warning, "A row of the pivot table names none of the models",
    "If the name is mistyped, the model that was meant keeps its old pivot."};

Name key_of(std::string_view name) {
    if (const auto format = voxel::format_named_by(name))
        name.remove_suffix(voxel::info_of(*format).extension.size());
    return Name(name);
}

// A row's fields. Spreadsheets that write decimal commas part fields with semicolons or tabs.
std::vector<std::string> fields_of(std::string_view line) {
    const bool commas_are_decimal = line.find_first_of(";\t") != std::string_view::npos;
    const std::string_view separators = commas_are_decimal ? ";\t" : ",";
    std::vector<std::string> fields;
    // A quoted name may hold separators; an unquoted one may hold spaces if those are not they.
    const std::size_t name_end =
        line.starts_with('"') ? line.find('"', 1) : line.find_first_of(separators);
    if (name_end != std::string_view::npos) {
        fields.emplace_back(trim(line.substr(0, name_end).substr(line.starts_with('"') ? 1 : 0)));
        line.remove_prefix(name_end);
    }
    for (const std::string_view word : split_words(line, std::string(separators) + " \"")) {
        fields.emplace_back(word);
        std::ranges::replace(fields.back(), ',', '.');
    }
    return fields;
}

std::optional<PivotChoice> pivot_in(const std::vector<std::string>& fields) {
    const std::vector<std::string_view> words(fields.begin() + 1, fields.end());
    return PivotChoice::parse(words);
}

// A title or column headings may come before the first row, but a mistyped row must not pass for
// one.
bool could_be_heading(const std::vector<std::string>& fields) {
    const auto is_number = [](const std::string& field) {
        return parse_number<double>(field).has_value();
    };
    const bool nearly_a_word =
        fields.size() == 2 && !did_you_mean(fields[1], std::array{"centre", "base"}).empty();
    return !voxel::format_named_by(fields[0]) && !nearly_a_word &&
           std::ranges::count_if(fields, is_number) < 2;
}

} // namespace

std::optional<PivotChoice> PivotChoice::parse(std::span<const std::string_view> words) {
    if (const auto point = voxel::parse_pivot(words))
        return PivotChoice{Kind::point, *point};
    const std::string word = words.size() == 1 ? to_lower(words[0]) : "";
    if (word == "centre" || word == "center")
        return PivotChoice{Kind::centre};
    return word == "base" ? std::optional(PivotChoice{Kind::base}) : std::nullopt;
}

voxel::Int3 PivotChoice::on(const voxel::Model& model) const {
    if (kind == Kind::point)
        return point;
    voxel::Int3 pivot = model.centre();
    if (kind == Kind::base) // Under the lowest voxel, which may be above the floor of the box.
        pivot.z = model.solid.bounds().high.z * voxel::pivot_steps;
    return pivot;
}

PivotTable::PivotTable(const Blob& file) : origin_(file.origin()) {
    int number = 0;
    for (const std::string_view line : split_lines(file.text())) {
        ++number;
        const std::string_view row = trim(line);
        std::vector<std::string> fields = fields_of(row);
        if (row.starts_with('#') || std::ranges::all_of(fields, &std::string::empty))
            continue;
        if (!pivot_in(fields)) { // Perhaps "name 1,2,3", as on the command line.
            const std::vector<std::string_view> words = split_words(row, " ,");
            if (const std::vector<std::string> loose(words.begin(), words.end());
                !loose.empty() && pivot_in(loose))
                fields = loose;
        }
        if (const std::optional<PivotChoice> pivot = pivot_in(fields))
            add(fields[0], {*pivot, {number, 1, std::string(line)}});
        else if (!rows_.empty() || !could_be_heading(fields))
            fail(origin_, "line {}: expected a model's name and then x y z, centre or base: {}",
                 number, row);
    }
    if (rows_.empty())
        fail(origin_, "no line has a model's name and then x y z, centre or base (the file must "
                      "be UTF-8 text)");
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

Findings PivotTable::unused_rows(std::span<const Input> models) const {
    constexpr std::size_t most_hints = 20; // Each one goes through all the names.
    std::set<std::string> names;
    for (const Input& model : models)
        names.insert({key_of(model.name).text(), key_of(leaf_of(model.name)).text()});

    Findings findings;
    for (const auto& [name, row] : rows_) {
        if (names.contains(name.text()))
            continue;
        const std::string hint =
            findings.size() < most_hints ? did_you_mean(name.text(), names) : "";
        findings.push_back({&pivot_for_no_model, origin_,
                            fmt::format("no model is named {}{}", name.text(), hint)});
        findings.back().text_position = row.position;
    }
    return findings;
}

} // namespace mw::kvxconv
