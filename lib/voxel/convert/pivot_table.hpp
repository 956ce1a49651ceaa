#pragma once

#include "base/finding.hpp"
#include "voxel/model.hpp"

#include <map>

namespace mw::voxel {

// A pivot as a user gives it: three numbers, "centre" or "base".
struct PivotChoice {
    enum class Kind { point, centre, base };

    Kind kind = Kind::point;
    Int3 point;

    Int3 on(const Model& model) const;
    bool operator==(const PivotChoice&) const = default;
};

// "8,8,12.5" or "base". Nothing if it is neither kind.
std::optional<PivotChoice> parse_pivot_choice(std::string_view text);

// Pivots for a whole pack: a row for each model, with its name and then its pivot.
class PivotTable {
public:
    PivotTable() = default;
    // Throws, naming the line, for a row that cannot be understood.
    explicit PivotTable(const Blob& file);

    // By its name with or without folders, whatever its extension and letter case.
    std::optional<PivotChoice> find(std::string_view model_name) const;
    // A finding for each row that is about none of the models. A table is for a whole pack, so one
    // model that is taken `by_itself` and has its row leaves no others unused.
    Findings unused_rows(std::span<const std::string_view> model_names, bool by_itself) const;

private:
    struct Row {
        PivotChoice pivot;
        TextPosition position;
    };

    void add(std::string_view name, const Row& row);

    Origin origin_;
    std::map<std::string, Row> rows_;
};

} // namespace mw::voxel
