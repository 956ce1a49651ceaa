#include "shots/illustrations.hpp"

#include "base/parallel.hpp"
#include "image/png.hpp"
#include "shots/aiming.hpp"
#include "shots/load/find_maps.hpp"

#include <algorithm>

namespace mw::shots {
namespace {

constexpr int illustration_width = 320;
constexpr std::size_t most_shots_a_map = 50;
constexpr std::size_t most_shots_a_page = 1000;

struct Subject {
    ElementKind kind;
    const Element* element;
};

class Illustrator {
public:
    Illustrator(const MapRenderer& renderer, FrameSize size)
        : renderer_(renderer), size_(narrowed(size, illustration_width)),
          contents_(renderer.contents()) {
        for (const auto& [kind, elements] : contents_.by_kind())
            for (const Element& element : elements)
                subjects_[element.object.text()].push_back({kind, &element});
    }

    Illustration of(const Finding& finding, bool with_shot) {
        std::vector<Subject> subjects;
        for (const Object& one : finding.objects)
            std::ranges::copy(subjects_[one.text()], back_inserter(subjects));
        Illustration illustration{outline_of(subjects)};
        if (const std::optional<Camera> camera =
                with_shot ? camera_for(finding, subjects) : std::nullopt)
            illustration.shot = shoot(*camera);
        return illustration;
    }

private:
    std::vector<Plan::Line> outline_of(std::span<const Subject> subjects) const {
        std::vector<Plan::Line> outline;
        std::vector<bool> is_named(contents_.sectors.size());
        for (const auto& [kind, element] : subjects)
            if (kind == ElementKind::sector)
                is_named[element->index] = true;
            else
                outline.push_back({element->from, element->to});
        for (const Element& wall : contents_.walls)
            if (is_named[wall.sector])
                outline.push_back({wall.from, wall.to});
        return outline;
    }

    // The floor and the walls round a place, which tell a view of it when it has nothing to draw.
    std::vector<Subject> surroundings_of(Vec2 place) const {
        const bool has_walls = !contents_.walls.empty();
        const std::vector<Element>& elements = has_walls ? contents_.walls : contents_.cells;
        std::vector<Subject> subjects;
        for (const Element& element : elements)
            if (length(element.middle() - place) <=
                (length(element.to - element.from) + contents_.room_size) / 2) {
                subjects.push_back({has_walls ? ElementKind::wall : ElementKind::cell, &element});
                if (has_walls)
                    subjects.push_back({ElementKind::sector, &contents_.sectors[element.sector]});
            }
        return subjects;
    }

    std::optional<Camera> camera_for(const Finding& finding, std::span<const Subject> subjects) {
        if (!standpoints_)
            standpoints_ = renderer_.standpoints();
        if (standpoints_->empty())
            return std::nullopt;
        if (finding.view)
            return camera_at(*finding.view);
        const Vec2 place{finding.map_position->x, finding.map_position->y};
        const std::vector<Camera> cameras =
            cameras_facing(renderer_, *standpoints_, place, nearest_tried);
        if (std::optional<Camera> camera = best_view(cameras, subjects, place))
            return camera;
        return best_view(cameras, surroundings_of(place), place);
    }

    // The columns of a family that is swept start with x, y, z and the angle.
    Camera camera_at(const Viewpoint& view) const {
        Camera camera = cameras_facing(renderer_, *standpoints_, {view.x, view.y}, 1).front();
        std::ranges::copy(std::array{view.x, view.y, view.z, view.angle}, camera.values.begin());
        camera.movers = view.moved.empty() ? Movers::stored : Movers::open;
        camera.moved = view.moved;
        return camera;
    }

    // Of those that show enough, the one that stands most nearly across a room from the place.
    std::optional<Camera> best_view(std::span<const Camera> cameras,
                                    std::span<const Subject> subjects, Vec2 place) const {
        const FrameSize size = narrowed(size_, trial_width);
        raster::Frame frame(size.width, size.height);
        std::optional<Camera> best;
        double best_score = 0;
        for (const Camera& camera : cameras) {
            raster::Owners owners;
            frame.report_to(&owners);
            Findings ignored;
            renderer_.draw(frame, camera, 0, ignored);
            const std::vector<raster::Share> shown = owners.shares();
            double pixels = 0;
            for (const auto& [kind, element] : subjects)
                pixels += pixels_of(shown, kind, element);
            const double ideal = contents_.room_size / 2;
            const double distance = length(position_of(camera) - place);
            const double score =
                std::sqrt(std::min(pixels / size.width / size.height, ample_share)) *
                std::min(distance, ideal) / std::max(distance, ideal);
            if (score > best_score) {
                best_score = score;
                best = camera;
            }
        }
        return best;
    }

    std::optional<Figure> shoot(const Camera& camera) const {
        raster::Frame frame(size_.width, size_.height);
        if (Findings ignored; !renderer_.draw(frame, camera, 0, ignored))
            return std::nullopt;
        return Figure{write_png(frame.image(), renderer_.palette()),
                      fmt::format("from ({}, {})", camera.values[0], camera.values[1])};
    }

    const MapRenderer& renderer_;
    FrameSize size_;
    MapContents contents_;
    std::map<std::string, std::vector<Subject>>
        subjects_; // By object. A line has one for each face.
    std::optional<std::vector<Camera>> standpoints_;
};

std::vector<bool> worth_a_shot(std::span<const Finding> findings) {
    std::vector<bool> is_chosen(findings.size());
    std::size_t chosen = 0;
    std::map<std::string, std::size_t> by_map;
    for (const Severity severity : {Severity::error, Severity::warning, Severity::note})
        for (std::size_t index = 0; index < findings.size(); ++index)
            if (findings[index].severity == severity && findings[index].map_position)
                is_chosen[index] =
                    ++by_map[findings[index].origin.describe()] <= most_shots_a_map &&
                    ++chosen <= most_shots_a_page;
    return is_chosen;
}

} // namespace

std::vector<Illustration> illustrate(const OpenInputs& inputs, std::span<const Finding> findings,
                                     int threads) {
    std::map<std::string, std::vector<std::size_t>> by_map;
    for (std::size_t index = 0; index < findings.size(); ++index)
        if (findings[index].map_position)
            by_map[findings[index].origin.describe()].push_back(index);

    struct Job {
        MapSource map;
        FrameSize size;
        std::vector<std::size_t> findings;
    };
    std::vector<Job> jobs;
    for (const Mods* mods : {&inputs.mods, &inputs.inner})
        for (const MapList& list : map_lists(*mods))
            for (const MapSource& map : list.maps)
                if (auto own = by_map.extract(map.origin.describe()))
                    jobs.push_back({map, list.default_size, std::move(own.mapped())});

    const std::vector<bool> with_shot = worth_a_shot(findings);
    std::vector<Illustration> illustrations(findings.size());
    parallel_for(jobs.size(), threads, [&](std::size_t number) {
        const Job& job = jobs[number];
        Findings ignored;
        if (const std::unique_ptr<MapRenderer> renderer = load_renderer(job.map, ignored)) {
            Illustrator illustrator(*renderer, job.size);
            for (const std::size_t index : job.findings)
                illustrations[index] = illustrator.of(findings[index], with_shot[index]);
        }
    });
    return illustrations;
}

} // namespace mw::shots
