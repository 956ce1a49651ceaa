#pragma once

#include "shots/map_list.hpp"

#include "support/paths.hpp"

#include <algorithm>

namespace mw::test {

inline constexpr shots::CameraColumn plain_columns[] = {{"x"}, {"y"}};

// A corridor along x from 0 to 100, where every view is blank but for a pixel of one colour.
class PlainMap final : public shots::MapRenderer {
public:
    explicit PlainMap(std::uint8_t colour) : colour_(colour) {}

    const Target& target() const override { return target_of(Port::build); }
    const Palette& palette() const override { return palette_; }
    std::uint16_t clock_rate() const override { return 1; }
    std::vector<shots::Camera> starts() const override {
        return {{"start", {0, 0}}, {"start2", {100, 0}}};
    }
    std::vector<shots::CameraCandidate> candidates(int) const override {
        return {{{"", {10, 0}}, 1.0}, {{"", {11, 0}}, 0.9}, {{"", {90, 0}}, 0.2}};
    }
    bool draw(raster::Frame& frame, const shots::Camera& camera, std::uint32_t,
              Findings&) const override {
        frame.clear();
        frame.finish()[0][0] = colour_;
        return camera.values[0] <= 100;
    }
    shots::MarkedPlan plan(std::span<const shots::Camera>) const override { return {}; }
    std::vector<shots::Camera> standpoints() const override { return {}; }
    shots::Camera facing(shots::Camera camera, Vec2) const override { return camera; }
    shots::MapSweep sweep(int) const override { return {}; }
    shots::MapContents contents() const override { return {}; }
    shots::ArtChecksums art_checksums() const override { return {}; }

private:
    std::uint8_t colour_;
    Palette palette_ = index_greys();
};

// A folder that holds maps of these names.
inline shots::MapList plain_maps(const Path& input, const std::vector<std::string>& names,
                                 std::uint8_t colour = 1) {
    create_folders(input);
    shots::MapList list{.input = input,
                        .target = &target_of(Port::build),
                        .camera_columns = plain_columns,
                        .default_size = {64, 16},
                        .shared_findings = [] { return Findings(); }};
    for (const std::string& name : names)
        list.maps.push_back({name, {(input / (name + ".map")).string()}, [colour](Findings&) {
                                 return std::make_unique<PlainMap>(colour);
                             }});
    shorten_names(list.maps, 1);
    return list;
}

} // namespace mw::test
