#include "shots/sweep/doom_sweep.hpp"

#include "shots/doom/tables.hpp"
#include "shots/sweep/doom_smears.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <iterator>
#include <set>

namespace mw::shots {
namespace {

constexpr int coarse_side = 64;
constexpr int coarse_turn = sweep_directions / 8;
constexpr int bob = 8;
constexpr double nearly_full = 0.9;

// A closer look round the views that have filled a table this far, without overflowing it.
struct CloserLook {
    double least_load;
    int reach;              // In map units,
    int grid;               // at spots this far apart,
    int turn;               // and this far to either side.
    std::size_t most_views; // To start from, in each square of coarse_side.
};

constexpr CloserLook closer_looks[] = {{0.75, 48, 32, 4, 2},
                                       {0.85, 24, 16, 2, 2},
                                       {0.92, 8, 8, 1, 2},
                                       {0.96, 8, 8, 1, 2},
                                       {0.98, 8, 8, 1, 2}};

using Square = std::pair<int, int>;

Square square_at(Vec2 point, int side) {
    return {static_cast<int>(std::floor(point.x / side)),
            static_cast<int>(std::floor(point.y / side))};
}

std::array<Square, 9> with_neighbours(Square square) {
    std::array<Square, 9> squares;
    for (int place = 0; place < std::ssize(squares); ++place)
        squares[place] = {square.first + place % 3 - 1, square.second + place / 3 - 1};
    return squares;
}

class DoomSweep {
public:
    DoomSweep(const Places& places, const Origin& origin, int threads)
        : places_(places), origin_(origin), threads_(threads),
          limits_(places.level(Movers::stored).rules().frame),
          budget_(places.level(Movers::stored).tree().segs.size()) {}

    MapSweep run() {
        const bool has_limits = limits_.visplanes < INT_MAX;
        // Without tables to fill, this is for the gaps in sectors, which show from afar.
        look_all_round(places_.thinned(has_limits ? coarse_side : 4 * coarse_side, false),
                       has_limits ? coarse_turn : 2 * coarse_turn);
        MapSweep sweep;
        if (has_limits) {
            for (const CloserLook& look : closer_looks)
                look_closer(look);
            for (const FrameTable& table : frame_tables)
                report_overflows(table, sweep.findings);
            sweep.heat = heat();
        }
        std::ranges::move(look_at_bare_walls(places_), back_inserter(counted_));
        append(sweep.findings, confirm_smears(places_, counted_, origin_));
        budget_.report(origin_, sweep.findings);
        sweep.views = counted_.size();
        return sweep;
    }

private:
    double load_of(const CountedView& view, const FrameTable& table) const {
        return double(view.used.*table.size) / limits_.*table.size;
    }

    void look_all_round(const std::vector<const Spot*>& spots, int turn) {
        std::vector<SweptView> views;
        for (const Spot* spot : spots)
            for (int direction = 0; direction < sweep_directions; direction += turn)
                views.push_back({spot, Movers::stored, direction});
        budget_.ration(views);
        counted_ = count_in_every_position(places_, views, threads_);
    }

    // The fullest views of each square, but for those beside a square that is known to overflow.
    std::vector<SweptView> near_misses(const FrameTable& table, const CloserLook& look) const {
        std::set<Square> settled;
        std::map<Square, std::vector<const CountedView*>> by_square;
        for (const CountedView& view : counted_)
            if (load_of(view, table) > 1)
                settled.insert(square_at(view.view.spot->at, coarse_side));
            else if (load_of(view, table) >= look.least_load)
                by_square[square_at(view.view.spot->at, coarse_side)].push_back(&view);
        std::vector<SweptView> misses;
        for (auto& [square, views] : by_square) {
            if (std::ranges::any_of(with_neighbours(square),
                                    [&](Square one) { return settled.contains(one); }))
                continue;
            std::ranges::stable_sort(views, std::greater(), [&](const CountedView* view) {
                return load_of(*view, table);
            });
            views.resize(std::min(views.size(), look.most_views));
            for (const CountedView* view : views)
                misses.push_back(view->view);
        }
        return misses;
    }

    void look_closer(const CloserLook& look) {
        std::vector<SweptView> views;
        for (const FrameTable& table : frame_tables)
            // A step changes the number of sprites little, and the others by leaps.
            if (table.size != &DoomFrameLimits::sprites || look.least_load > nearly_full)
                for (const SweptView& miss : near_misses(table, look))
                    add_neighbours(miss, look, table.size == &DoomFrameLimits::visplanes, views);
        budget_.ration(views);
        std::ranges::move(count_all(places_, views, threads_), back_inserter(counted_));
    }

    void add_neighbours(const SweptView& view, const CloserLook& look, bool heeds_height,
                        std::vector<SweptView>& views) {
        std::set<Square> taken;
        for (const Spot* spot : places_.around(view.spot->at, look.reach)) {
            if (!taken.insert(square_at(spot->at, look.grid)).second)
                continue;
            for (const int turn : {-look.turn, 0, look.turn})
                for (int lift = 0; lift <= (heeds_height ? bob : 0); lift += bob)
                    if (const SweptView next{spot, view.movers,
                                             raster::wrap(view.direction + turn, sweep_directions),
                                             lift};
                        tried_.insert(next).second)
                        views.push_back(next);
        }
    }

    // The worst view of each place. Squares that overflow are one place even with a square between
    // them, since no closer look was taken there.
    std::vector<const CountedView*> worst_of_places(const FrameTable& table) const {
        const auto is_worse = [&](const CountedView* a, const CountedView* b) {
            const auto badness =
                [&](const CountedView* view) { // One that needs nothing to move is met first.
                    return std::tuple(view->view.movers == Movers::stored, view->used.*table.size,
                                      -view->view.lift);
                };
            return b == nullptr || badness(a) > badness(b);
        };
        std::map<Square, const CountedView*> squares;
        for (const CountedView& view : counted_)
            if (load_of(view, table) > 1)
                if (const CountedView*& worst = squares[square_at(view.view.spot->at, coarse_side)];
                    is_worse(&view, worst))
                    worst = &view;

        std::vector<const CountedView*> places;
        while (!squares.empty()) {
            const CountedView*& worst = places.emplace_back();
            for (std::vector ahead{squares.begin()->first}; !ahead.empty();) {
                const auto square = squares.extract(ahead.back());
                ahead.pop_back();
                if (square.empty())
                    continue;
                worst = is_worse(square.mapped(), worst) ? square.mapped() : worst;
                for (const Square& beside : with_neighbours(square.key()))
                    std::ranges::copy(with_neighbours(beside), back_inserter(ahead));
            }
        }
        return places;
    }

    void report_overflows(const FrameTable& table, Findings& findings) {
        raster::Frame frame(doom::vga_width, doom::vga_height);
        const int limit = limits_.*table.size;
        for (const CountedView* worst : worst_of_places(table)) {
            int used = 0;
            Viewpoint view = reducer_.reduce(worst->view, [&](const doom::Level& level) {
                used = count(frame, places_, level, worst->view).used.*table.size;
                return used > limit;
            });
            Finding& finding = findings.emplace_back(
                Finding{&frame_limit_exceeded,
                        origin_,
                        fmt::format("{}, the view takes {} {} and {} has room for {}, so {}; take "
                                    "out some detail, or block the view",
                                    where_from(view), used, table.name,
                                    places_.level(Movers::stored).art().mod().target().title, limit,
                                    table.outcome),
                        {object("sector", places_.sector_of(*worst->view.spot)),
                         object("limit", table.name)},
                        table.is_fatal ? Severity::error : Severity::warning});
            finding.amount = used;
            finding.map_position = MapPosition{view.x, view.y};
            finding.view = std::move(view);
        }
    }

    std::vector<MarkedPlan::Tint> heat() const {
        constexpr int side = coarse_side;
        std::map<Square, double> loads;
        for (const CountedView& view : counted_) {
            double& load = loads[square_at(view.view.spot->at, side)];
            for (const FrameTable& table : frame_tables)
                load = std::max(load, load_of(view, table));
        }
        std::vector<MarkedPlan::Tint> tints;
        tints.reserve(loads.size());
        for (const auto& [square, load] : loads)
            tints.push_back({Vec2{square.first + 0.5, square.second + 0.5} * side, side,
                             load > 1      ? Pen::overflow
                             : load > 0.75 ? Pen::hot
                             : load > 0.5  ? Pen::warm
                                           : Pen::cool});
        return tints;
    }

    const Places& places_;
    const Origin& origin_;
    int threads_;
    DoomFrameLimits limits_;
    SweepBudget budget_;
    ViewReducer reducer_{places_};
    std::vector<CountedView> counted_;
    std::set<SweptView> tried_; // In closer looks.
};

} // namespace

MapSweep sweep_doom_map(const Places& places, const Origin& origin, int threads) {
    return DoomSweep(places, origin, threads).run();
}

} // namespace mw::shots
