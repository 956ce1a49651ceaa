#pragma once

#include "base/finding.hpp"
#include "inputs.hpp"
#include "voxel/model.hpp"

#include <map>

namespace mw::kvxconv {

// A pivot as a user gives it: three numbers, "centre" or "base".
struct PivotChoice {
    enum class Kind { point, centre, base };

    Kind kind = Kind::point;
    voxel::Int3 point;

    static std::optional<PivotChoice> parse(std::span<const std::string_view> words);
    voxel::Int3 on(const voxel::Model& model) const;
    bool operator==(const PivotChoice&) const = default;
};

// Pivots for a whole pack: a row for each model, with its name and then its pivot.
class PivotTable {
public:
    PivotTable() = default;
    // Throws, naming the line, for a row that cannot be understood.
    explicit PivotTable(const Blob& file);

    // By its name with or without folders, whatever its extension and letter case.
    std::optional<PivotChoice> find(std::string_view model_name) const;
    // A finding for each row that is about none of `models`.
    Findings unused_rows(std::span<const ArchivedFile> models) const;

private:
    struct Row {
        PivotChoice pivot;
        TextPosition position;
    };

    void add(std::string_view name, const Row& row);

    Origin origin_;
    std::map<std::string, Row> rows_;
};

} // namespace mw::kvxconv
