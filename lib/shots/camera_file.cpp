#include "shots/camera_file.hpp"

#include "base/limits.hpp"
#include "base/name.hpp"
#include "base/table_row.hpp"
#include "base/text.hpp"
#include "base/text_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace mw::shots {
namespace {

using Fields = std::vector<std::string>;

constexpr std::string_view movers_names[] = {"stored", "open", "raised"};

// Which field of a row holds what.
struct ColumnNames {
    Fields names;

    std::string_view field(const Fields& row, std::string_view name) const {
        const auto place = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
        return place < std::min(names.size(), row.size()) ? row[place] : std::string_view();
    }
};

std::optional<ColumnNames> header_in(std::string_view line) {
    ColumnNames header{split_cells(to_lower(line))};
    std::erase(header.names, "#");
    for (std::string& name : header.names)
        name.erase(0, name.find_first_not_of("# "));
    const auto has = [&](std::string_view name) {
        return std::ranges::count(header.names, name) > 0;
    };
    return has("name") && has("x") && has("y") ? std::optional(header) : std::nullopt;
}

Camera camera_in(const Fields& row, const ColumnNames& header,
                 std::span<const CameraColumn> columns) {
    Camera camera{
        std::string(header.field(row, "name")), {}, std::string(header.field(row, "map"))};
    if (camera.name.empty())
        fail("the camera has no name");
    for (const CameraColumn& column : columns) {
        const std::string_view text = header.field(row, column.name);
        const std::optional<double> value =
            text.empty() ? column.if_absent : parse_number<double>(text);
        if (!value && text.empty())
            fail("camera {} has no {}", camera.name, column.name);
        if (!value || !(std::abs(*value) <= INT32_MAX))
            fail("the {} of camera {} is {}, which is not a number that a map can hold",
                 column.name, camera.name, text);
        if (column.is_whole && *value != std::floor(*value)) // Perhaps 2.400 for 2400.
            fail("the {} of camera {} is {}, and must be a whole number", column.name, camera.name,
                 text);
        camera.values.push_back(*value);
    }
    if (const std::string movers = to_lower(header.field(row, "movers")); !movers.empty()) {
        const auto* name = std::ranges::find(movers_names, movers);
        if (name == std::end(movers_names))
            fail("the movers of camera {} are {}, and must be stored, open or raised", camera.name,
                 movers);
        camera.movers = static_cast<Movers>(name - movers_names);
    }
    return camera;
}

std::string header_line(std::span<const CameraColumn> columns, std::string_view separator) {
    std::string line = "#name";
    for (const CameraColumn& column : columns)
        line += fmt::format("{}{}", separator, column.name);
    return line;
}

} // namespace

std::vector<Camera> read_cameras(const Blob& file, std::span<const CameraColumn> columns) {
    std::optional<ColumnNames> header;
    std::vector<Camera> cameras;
    std::set<std::pair<Name, Name>> taken;
    const Blob text = read_text(file);
    int number = 0;
    for (const std::string_view line : split_lines(bounded_text(text))) {
        ++number;
        if (const auto names = header_in(line))
            header = names;
        else if (!header || trim(line).starts_with('#') || split_words(line, " \t,;\"").empty())
            continue;
        else
            try {
                const Camera& camera =
                    cameras.emplace_back(camera_in(split_cells(line), *header, columns));
                if (!taken.emplace(camera.map, camera.name).second)
                    fail("there is already a camera named {}", camera.name);
            } catch (const Error& error) {
                fail(file.origin(), "line {}: {}", number, error.cause());
            }
    }
    if (!header)
        fail(file.origin(), "no line names the columns; expected text that starts with: {}",
             header_line(columns, " "));
    if (cameras.empty())
        fail(file.origin(), "it holds no camera");
    return cameras;
}

std::string write_cameras(std::span<const Camera> cameras, std::span<const CameraColumn> columns) {
    const bool has_movers = std::ranges::any_of(
        cameras, [](const Camera& camera) { return camera.movers != Movers::stored; });
    std::string text = header_line(columns, "\t") + (has_movers ? "\tmovers\n" : "\n");
    for (const Camera& camera : cameras) {
        text += fmt::format("{}\t{}", camera.name, fmt::join(camera.values, "\t"));
        text += has_movers ? fmt::format("\t{}\n", movers_names[static_cast<int>(camera.movers)])
                           : "\n";
    }
    return text;
}

} // namespace mw::shots
