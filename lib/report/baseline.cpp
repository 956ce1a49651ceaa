#include "report/baseline.hpp"

#include "base/name.hpp"
#include "base/text.hpp"
#include "report/identity.hpp"
#include "report/paths.hpp"

#include <algorithm>
#include <list>
#include <map>
#include <unordered_map>
#include <unordered_set>

namespace mw {
namespace {

// Spelled as JSON, so that bytes which it cannot hold compare as they come back.
std::string file_key(const Origin& origin) {
    return to_json(to_upper(origin.describe()));
}

// Findings come in long runs from one file, so each file's path is worked out once.
class StoredOrigins {
public:
    explicit StoredOrigins(const Path& top) : top_(top) {}

    Origin operator()(const Origin& origin) {
        const auto [known, is_new] = paths_.try_emplace(origin.file);
        if (is_new)
            known->second = path_from(top_, origin.file);
        return {known->second, origin.entry};
    }

private:
    const Path& top_;
    std::unordered_map<std::string, std::string> paths_;
};

// The folders, archives and names on the way to a file.
std::vector<std::string_view> steps_of(std::string_view path) {
    return split_words(path, "/\\:");
}

bool ends_with_steps(std::string_view path, std::string_view ending) {
    const auto all = steps_of(path);
    const auto last = steps_of(ending);
    return last.size() <= all.size() &&
           std::equal(last.rbegin(), last.rend(), all.rbegin(), equal_ignoring_case);
}

// Whether `packed` is in an archive at a path that packing `source` would give it.
bool could_be_packed_from(const Origin& packed, const Origin& source) {
    return steps_of(packed.entry).size() > steps_of(source.entry).size() &&
           ends_with_steps(source.describe(), packed.entry);
}

// MOD.GRP goes with mod/ and with mod.zip.
bool is_named_after(const Origin& packed, const Origin& source) {
    return !packed.entry.empty() &&
           !equal_ignoring_case(leaf_of(packed.file), leaf_of(source.file)) &&
           std::ranges::any_of(steps_of(source.file), [&](std::string_view step) {
               return equal_ignoring_case(stem_of(step), stem_of(packed.file));
           });
}

// DOOM2.WAD.stub and doom2.stub stand for DOOM2.WAD, wherever that lies.
bool is_stub_of(const Origin& stub, const Origin& game) {
    const auto first_word = [](std::string_view path) {
        return leaf_of(path).substr(0, leaf_of(path).find('.'));
    };
    return has_extension(stub.file, ".stub") && equal_ignoring_case(stub.entry, game.entry) &&
           equal_ignoring_case(first_word(stub.file), first_word(game.file));
}

std::map<std::string, std::multiset<std::string>> names_by_kind(const Finding& finding) {
    std::map<std::string, std::multiset<std::string>> names;
    for (const Object& object : finding.objects)
        names[object.kind].insert(is_renumbered(object) ? "" : comparable(object.name()));
    return names;
}

// An entry says nothing of the kinds of object that it does not list.
bool is_no_worse(const Finding& now, const BaselineEntry& entry) {
    const Finding& before = entry.finding;
    if (now.severity > before.severity || (before.amount && now.amount > before.amount))
        return false;
    // Format 1 named only some of the objects that share in one fault.
    const bool names_all = entry.format > 1 || now.lists_faults;
    const auto accepted = names_by_kind(before);
    return std::ranges::all_of(names_by_kind(now), [&](const auto& kind_and_names) {
        const auto& [kind, names] = kind_and_names;
        const auto known = accepted.find(kind);
        return known == accepted.end() || std::ranges::includes(known->second, names) ||
               (!names_all && std::ranges::includes(names, known->second));
    });
}

// A finding about several objects lies where the first does, so it moves once that one is mended.
bool is_rest_of(const Finding& now, const BaselineEntry& entry) {
    const auto numbers_in = [&](const Finding& finding) {
        std::set<std::string> numbers;
        for (const Object& object : finding.objects)
            if (object.kind == now.objects.front().kind)
                numbers.insert(object.name());
        return numbers;
    };
    const std::set<std::string> left = numbers_in(now);
    const std::set<std::string> accepted = numbers_in(entry.finding);
    return left.size() < accepted.size() && std::ranges::includes(accepted, left);
}

// Pairs findings with entries. An entry serves once at its own place.
class Matching {
public:
    Matching(std::span<const BaselineEntry> entries, const Findings& findings)
        : entries_(entries), findings_(findings), is_used_(entries.size()),
          is_known_(findings.size()) {}

    // Among those that are still unpaired and have one key, pairs any that `fits` agrees to.
    template <typename Key, typename Fits>
    void pair_by(Key key_of, Fits fits) {
        std::unordered_map<std::string, std::list<std::size_t>> unused;
        for (std::size_t i = 0; i < entries_.size(); ++i)
            if (!is_used_[i])
                unused[entries_[i].rule + key_of(entries_[i].finding)].push_back(i);
        for (std::size_t i = 0; i < findings_.size() && !unused.empty(); ++i) {
            const Finding& finding = findings_[i];
            if (is_known_[i])
                continue;
            auto& candidates = unused[std::string(finding.rule->name) + key_of(finding)];
            const auto found = std::ranges::find_if(candidates, [&](std::size_t entry) {
                return is_no_worse(finding, entries_[entry]) && fits(finding, entries_[entry]);
            });
            if (found != candidates.end()) {
                is_known_[i] = is_used_[*found] = true;
                candidates.erase(found);
            }
        }
    }

    // An entry about several objects serves every finding that is left of it.
    void pair_rests() {
        std::unordered_map<std::string, std::vector<const BaselineEntry*>> by_object;
        const auto key_of = [](std::string_view rule, const Finding& finding,
                               const Object& object) {
            return fmt::format("{}{}{}", rule, file_key(finding.origin), object.text());
        };
        for (const BaselineEntry& entry : entries_)
            if (const auto& objects = entry.finding.objects; entry.finding.map_position)
                for (const Object& object : std::span(objects).subspan(objects.empty() ? 0 : 1))
                    if (object.kind == objects.front().kind)
                        by_object[key_of(entry.rule, entry.finding, object)].push_back(&entry);
        for (std::size_t i = 0; i < findings_.size() && !by_object.empty(); ++i)
            if (const Finding& now = findings_[i]; !is_known_[i] && !now.objects.empty())
                is_known_[i] = std::ranges::any_of(
                    by_object[key_of(now.rule->name, now, now.objects.front())],
                    [&](const BaselineEntry* entry) {
                        return is_rest_of(now, *entry) && is_no_worse(now, *entry);
                    });
    }

    bool is_known(std::size_t finding) const { return is_known_[finding]; }

private:
    std::span<const BaselineEntry> entries_;
    const Findings& findings_;
    std::vector<bool> is_used_;
    std::vector<bool> is_known_;
};

std::string exact_key(const Finding& finding) {
    return file_key(finding.origin) + place_of(finding) + '\n' + lasting_objects(finding);
}

} // namespace

void Baseline::read(const Blob& file) {
    entries_ = read_baseline(file);
    // A report that was saved in another folder has its paths from there, where it lies itself.
    const Path beside = absolute(Path(file.origin().file)).parent_path();
    std::unordered_map<std::string, std::string> paths;
    for (BaselineEntry& entry : entries_) {
        std::string& stored = entry.finding.origin.file;
        const auto [known, is_new] = paths.try_emplace(stored);
        if (std::error_code ignored; is_new && !stored.empty()) {
            const bool is_beside =
                !exists(top_ / stored, ignored) && exists(beside / stored, ignored);
            known->second = path_from(top_, ((is_beside ? beside : top_) / stored).string());
        }
        stored = known->second;
    }
}

std::size_t Baseline::remove_known(Findings& findings, const SameContents& same_contents) const {
    if (entries_.empty())
        return 0;
    StoredOrigins as_stored(top_);
    Findings now = findings;
    for (Finding& finding : now)
        finding.origin = as_stored(finding.origin);

    const auto on_disk = [&](const Origin& origin) {
        return Origin{(top_ / origin.file).string(), origin.entry};
    };
    const auto is_copy = [&](const Origin& packed, const Origin& source) {
        const bool path_fits = could_be_packed_from(packed, source);
        return (is_named_after(on_disk(packed), on_disk(source)) &&
                (path_fits || !source.entry.empty())) ||
               (path_fits && same_contents && same_contents(on_disk(packed), on_disk(source)));
    };
    const auto is_same_file = [&](const Finding& finding, const BaselineEntry& entry) {
        const Origin& here = finding.origin;
        const Origin& there = entry.finding.origin;
        if (file_key(here) == file_key(there) || is_copy(here, there) || is_copy(there, here) ||
            is_stub_of(here, there) || is_stub_of(there, here))
            return true;
        // Format 1 knew a file by its name alone, and so followed it wherever it went.
        std::error_code ignored;
        return !exists(top_ / there.file, ignored) &&
               (entry.format == 1 || ends_with_steps(here.describe(), there.describe()));
    };

    Matching matching(entries_, now);
    matching.pair_by(exact_key, [](const auto&...) { return true; });
    matching.pair_by(
        [](const Finding& finding) {
            const auto steps = steps_of(finding.origin.name());
            return comparable(steps.empty() ? "" : steps.back()) + '\n' + place_of(finding);
        },
        is_same_file);
    matching.pair_rests();
    return std::erase_if(findings, [&](const Finding& finding) {
        return matching.is_known(&finding - findings.data());
    });
}

void Baseline::update(const Report& report) {
    StoredOrigins as_stored(top_);
    const std::set<std::string_view> checked_for = checked_rules(report);
    std::unordered_set<std::string> checked;
    for (const Origin& origin : report.checked)
        checked.insert(file_key(as_stored(origin)));

    // In this order the file is the same whichever tool wrote last.
    std::multimap<std::string, BaselineEntry> entries;
    const auto key_of = [](const BaselineEntry& entry) {
        return file_key(entry.finding.origin) + entry.rule + exact_key(entry.finding);
    };
    std::unordered_set<std::string> found;
    for (const Finding& finding : report.findings) {
        BaselineEntry entry{std::string(finding.rule->name), finding, findings_format};
        entry.finding.origin = as_stored(finding.origin);
        const std::string& key = *found.insert(key_of(entry)).first;
        entries.emplace(key, std::move(entry));
    }
    for (BaselineEntry& entry : entries_) {
        const Origin& origin = entry.finding.origin;
        // An archive answers for its entries, since a fault can be fixed by taking one out.
        // But every tool can find an entry unreadable, and each reads only those of its own kind.
        const bool is_checked =
            checked.contains(file_key(origin)) ||
            (entry.rule != unreadable_file.name && checked.contains(file_key({origin.file})));
        if (std::string key = key_of(entry);
            !found.contains(key) && !(checked_for.contains(entry.rule) && is_checked))
            entries.emplace(std::move(key), std::move(entry));
    }
    entries_.clear();
    for (auto& [key, entry] : entries)
        entries_.push_back(std::move(entry));
}

} // namespace mw
