#include "shots/diff/diff.hpp"

#include "base/cut_short.hpp"
#include "base/name.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "image/png.hpp"
#include "shots/diff/aim.hpp"
#include "shots/picture_files.hpp"
#include "shots/rules.hpp"
#include "shots/view_findings.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace mw::shots {
namespace {

const Rule version_differs{"version-differs", Severity::error, "A map or its art is not as it was.",
                           "`render-verify diff` lists each change, and shows it in `index.html`. "
                           "It is an error so that a script can tell whether anything changed."};

constexpr const Rule* diff_rule_list[] = {&version_differs};

constexpr std::size_t most_pairs_a_change = 4;
constexpr std::size_t most_tries_a_change = 8;
constexpr std::size_t most_changes_shown = 200; // In one map.
constexpr FrameSize diff_plan_size{1000, 750};

struct MapVersions {
    const MapSource* before;
    const MapSource* after;

    const MapSource& either() const { return after != nullptr ? *after : *before; }
};

std::vector<MapVersions> pair_maps(const MapList& before, const MapList& after) {
    // Two files are compared whatever they are called; a Doom map's name is its place in the game.
    if (before.maps.size() == 1 && after.maps.size() == 1 && after.target->family != Family::doom)
        return {{before.maps.data(), after.maps.data()}};
    std::vector<MapVersions> pairs;
    pairs.reserve(after.maps.size());
    for (const MapSource& map : after.maps)
        pairs.push_back({nullptr, &map});
    std::vector<const MapSource*> gone(before.maps.size());
    std::ranges::transform(before.maps, gone.begin(), [](const MapSource& map) { return &map; });
    for (const bool by_leaf : {false, true})
        for (MapVersions& pair : pairs) {
            const auto name_of = [&](const MapSource* map) {
                return Name(by_leaf ? leaf_of(map->name) : map->name);
            };
            if (const auto old = std::ranges::find(gone, name_of(pair.after), name_of);
                pair.before == nullptr && old != gone.end()) {
                pair.before = *old;
                gone.erase(old);
            }
        }
    for (const MapSource* map : gone)
        pairs.push_back({map, nullptr});
    return pairs;
}

// Each edit joins the first group that starts near it.
std::vector<std::vector<Edit>> grouped(std::vector<Edit> edits, double room_size) {
    std::vector<std::vector<Edit>> groups;
    for (Edit& edit : edits) {
        auto group = std::ranges::find_if(groups, [&](const std::vector<Edit>& others) {
            return length(others.front().at - edit.at) <= room_size;
        });
        (group != groups.end() ? *group : groups.emplace_back()).push_back(std::move(edit));
    }
    return groups;
}

Object art_object(std::string_view name) {
    const std::string_view kind = name.substr(0, name.find(':'));
    const std::string_view id = name.substr(kind.size() + 1);
    const std::optional<int> number =
        kind == "tile" || kind == "page" ? parse_number<int>(id) : std::nullopt;
    return number ? object(kind, *number) : object(kind, id);
}

// By the picture's name. Each is yet to be given its map.
using ArtChanges = std::map<std::string, Change>;

Change art_change(const std::string& name, std::string_view fate) {
    const Object picture = art_object(name);
    return {{}, {picture}, fmt::format("{} {} {}", picture.kind, picture.name(), fate)};
}

Change repainted(const std::string& name, const ArtChecksum& before, const ArtChecksum& after) {
    Change change =
        art_change(name, name.starts_with("palette:") ? "has other colours" : "has other pixels");
    std::vector<std::string> parts;
    for (const auto& [part, checksum] : after.parts)
        if (const auto old = before.parts.find(part);
            old != before.parts.end() && old->second != checksum)
            parts.push_back(in_words(change.objects.emplace_back(art_object(part))));
    if (!parts.empty())
        change.message += fmt::format(" in {}", listed(parts, 4));
    return change;
}

ArtChanges changed_art(const ArtChecksums& before, const ArtChecksums& after) {
    ArtChanges changed;
    for (const auto& [name, checksum] : after)
        if (const auto old = before.find(name); old == before.end())
            changed[name] = art_change(name, "is new");
        else if (old->second.whole != checksum.whole)
            changed[name] = repainted(name, old->second, checksum);
    for (const auto& [name, checksum] : before)
        if (!after.contains(name))
            changed[name] = art_change(name, "is gone");
    return changed;
}

struct MapDiff {
    DiffResult result;
    ArtChanges art; // All that changed.
    std::set<std::string> used_art;
};

class MapComparison {
public:
    MapComparison(const MapSource& source, const MapRenderer& before, const MapRenderer& after,
                  const DiffOptions& options)
        : source_(source), before_(before), after_(after), options_(options) {}

    MapDiff run() && {
        const MapContents old_contents = before_.contents();
        const MapContents contents = after_.contents();
        for (const std::vector<Edit>& group :
             grouped(edits_between(old_contents, contents), contents.room_size))
            add_edits(group);
        diff_.art = changed_art(before_.art_checksums(), after_.art_checksums());
        for (const auto& [name, change] : diff_.art)
            if (const std::vector<Edit> users = users_of(contents, name); !users.empty()) {
                diff_.used_art.insert(name);
                add_art(change, users);
            }
        if (!marks_.empty())
            add_plan();
        if (marks_.size() > most_changes_shown)
            diff_.result.findings.push_back(
                cut_short(source_.origin, "changes-shown",
                          fmt::format("only the first {} of its {} changes have shots",
                                      most_changes_shown, marks_.size())));
        return std::move(diff_);
    }

private:
    void add_edits(std::span<const Edit> edits) {
        Change change{source_.name};
        std::vector<std::string> messages;
        std::vector<ShotPair> pairs;
        std::size_t tries = 0;
        for (const Edit& edit : edits) {
            if (std::ranges::count(change.objects, edit.element().object) == 0)
                change.objects.push_back(edit.element().object);
            messages.push_back(edit.message);
            if (edit.may_show && pairs.size() < most_pairs_a_change &&
                tries < most_tries_a_change &&
                std::ranges::none_of(pairs,
                                     [&](const ShotPair& pair) { return pair.shows(edit); })) {
                ++tries;
                try_to_show(edit, pairs);
            }
        }
        change.message = fmt::format("{}", fmt::join(messages, "; "));
        add(std::move(change), edits.front().at, pairs);
    }

    // A picture may lie on parts of walls that never show, so its users are tried from end to end.
    void add_art(Change change, std::span<const Edit> users) {
        std::vector<ShotPair> pairs;
        Vec2 at = users.front().at;
        const std::size_t tries = std::min(users.size(), most_tries_a_change);
        for (std::size_t next = 0; next < tries && pairs.empty(); ++next) {
            const Edit& user = users[next * users.size() / tries];
            try_to_show(user, pairs);
            if (!pairs.empty() && !pairs.back().shows(user) && next + 1 < tries)
                pairs.clear();
            at = user.at;
        }
        change.map = source_.name;
        change.message += fmt::format(", and is used in {}", counted(users.size(), "place"));
        add(std::move(change), at, pairs);
    }

    void try_to_show(const Edit& edit, std::vector<ShotPair>& pairs) {
        if (marks_.size() >= most_changes_shown)
            return;
        if (!finder_)
            finder_.emplace(before_, after_, *options_.size);
        if (std::optional<ShotPair> pair = finder_->show(edit))
            pairs.push_back(std::move(*pair));
    }

    void add(Change change, Vec2 at, std::span<const ShotPair> pairs) {
        const std::string number = std::to_string(marks_.size() + 1);
        marks_.push_back({at, number, Pen::change});
        FigureRow row{fmt::format("{}, change {}: {}", source_.name, number, change.message)};
        for (const ShotPair& pair : pairs) {
            const std::string stem = fmt::format("{}{}", number, char('a' + change.shots.size()));
            const auto save = [&](const IndexedImage& image, const Palette& palette,
                                  const char* version) {
                Path path =
                    Path(safe_file_name(source_.name)) / fmt::format("{}-{}.png", stem, version);
                write_picture(options_.output / path, PictureKind::shot, write_png(image, palette),
                              options_.force);
                row.figures.push_back(thumbnail(image, palette, version));
                return path;
            };
            change.shots.push_back({save(pair.before, before_.palette(), "old"),
                                    save(pair.after, after_.palette(), "new")});
        }
        diff_.result.changes.push_back(std::move(change));
        diff_.result.page.push_back(std::move(row));
    }

    void add_plan() {
        MarkedPlan plan = after_.plan({});
        plan.marks.insert(plan.marks.end(), marks_.begin(), marks_.end());
        const Bytes png =
            write_png(draw_plan(plan, diff_plan_size.width, diff_plan_size.height), plan_palette());
        write_picture(options_.output / safe_file_name(source_.name) / "plan.png",
                      PictureKind::plan, png, options_.force);
        diff_.result.page.insert(diff_.result.page.begin(),
                                 {source_.name, {{png, "where it changed"}}});
    }

    const MapSource& source_;
    const MapRenderer& before_;
    const MapRenderer& after_;
    const DiffOptions& options_;
    std::optional<EditFinder> finder_;
    std::vector<MarkedPlan::Mark> marks_;
    MapDiff diff_;
};

MapDiff diff_of(const MapVersions& versions, const DiffOptions& options) {
    const MapSource& source = versions.either();
    MapDiff diff;
    if (versions.before == nullptr || versions.after == nullptr) {
        const std::string message =
            versions.after != nullptr ? "the map is new" : "the map is gone";
        diff.result.changes.push_back({source.name, {object("map", source.name)}, message});
        diff.result.page.push_back({fmt::format("{}: {}", source.name, message)});
    } else {
        Findings loading;
        const std::unique_ptr<MapRenderer> before = load_renderer(*versions.before, loading);
        const std::unique_ptr<MapRenderer> after = load_renderer(*versions.after, loading);
        if (before && after)
            diff = MapComparison(source, *before, *after, options).run();
        std::ranges::copy_if(
            loading, back_inserter(diff.result.findings),
            [](const Finding& finding) { return finding.rule == &unreadable_file; });
    }
    if (const std::size_t count = diff.result.changes.size(); count > 0)
        diff.result.findings.push_back({&version_differs, source.origin,
                                        fmt::format("the map has {}", counted(count, "change"))});
    return diff;
}

void add_unused_art(DiffResult& result, std::span<const MapDiff> diffs, const Origin& input) {
    ArtChanges unused;
    for (const MapDiff& diff : diffs)
        unused.insert(diff.art.begin(), diff.art.end());
    for (const MapDiff& diff : diffs)
        for (const std::string& name : diff.used_art)
            unused.erase(name);
    for (const auto& [name, change] : unused) {
        result.changes.push_back(change);
        result.page.push_back({change.message});
    }
    if (!unused.empty())
        result.findings.push_back({&version_differs, input,
                                   fmt::format("it differs in {} that no map's first frame shows",
                                               counted(unused.size(), "picture"))});
}

} // namespace

const RuleGroup diff_rules{"Versions of a map", diff_rule_list};

DiffResult diff_maps(const MapList& before, const MapList& after, const DiffOptions& options) {
    if (before.target->family != after.target->family)
        fail(Origin{after.input.string()}, "its maps are for {}, and those of {} for {}",
             after.target->title, before.input.string(), before.target->title);
    std::vector<MapVersions> pairs = pair_maps(before, after);
    if (!options.map.empty())
        std::erase_if(
            pairs, [&](const MapVersions& pair) { return !is_named(pair.either(), options.map); });
    if (pairs.empty())
        fail(Origin{after.input.string()}, "it has no map {}, only {}", options.map,
             listed(names_of(after.maps), 12));

    DiffOptions sized = options;
    sized.size = options.size.value_or(after.default_size);
    const auto advance = options.progress(pairs.size(), "maps");
    std::vector<MapDiff> diffs = parallel_map(pairs, options.jobs, [&](const MapVersions& pair) {
        MapDiff diff = diff_of(pair, sized);
        advance();
        return diff;
    });

    DiffResult result{.maps = pairs.size()};
    for (MapDiff& diff : diffs) {
        std::ranges::move(diff.result.changes, back_inserter(result.changes));
        std::ranges::move(diff.result.page, back_inserter(result.page));
        append(result.findings, std::move(diff.result.findings));
    }
    add_unused_art(result, diffs, {after.input.string()});
    return result;
}

} // namespace mw::shots
