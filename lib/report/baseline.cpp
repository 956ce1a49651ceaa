#include "report/baseline.hpp"

#include "base/limits.hpp"
#include "base/name.hpp"
#include "base/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <deque>
#include <map>
#include <unordered_map>

namespace mw {
namespace {

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

std::string place_of(const Finding& finding) {
    if (const auto& at = finding.map_position)
        return fmt::format("{},{}", at->x, at->y);
    if (const auto& at = finding.text_position; at && !at->source_line.empty())
        return std::string(trim(at->source_line));
    std::string place = finding.message;
    std::erase_if(place, is_digit);
    for (const Object& object : finding.objects)
        if (!parse_number<int>(object.name()))
            place += object.text();
    return place;
}

std::string identity(std::string_view rule, const Finding& finding) {
    std::string text = fmt::format("{}\n{}\n{}", rule, to_upper(leaf_of(finding.origin.name())),
                                   place_of(finding));
    // JSON cannot hold bytes that are not UTF-8, so only ASCII is sure to come back as it went.
    std::erase_if(text, [](char c) { return (c & 0x80) != 0; });
    return text;
}

// Spelt as JSON, so that bytes which it cannot hold compare as they come back.
std::string file_key(const Origin& origin) {
    return to_json(to_upper(Origin{project_path(origin.file), origin.entry}.describe()));
}

Finding stored_finding(const nlohmann::json& item) {
    Finding finding{.rule = nullptr,
                    .origin = {item.at("file")},
                    .message = item.value("message", ""),
                    .severity = Severity::error};
    for (const std::string& text : item.value("objects", std::vector<std::string>())) {
        const std::size_t colon = std::min(text.find(':'), text.size());
        finding.objects.push_back(
            object(text.substr(0, colon), text.substr(std::min(colon + 1, text.size()))));
    }
    for (const Severity milder : {Severity::note, Severity::warning})
        if (item.value("severity", "") == name_of(milder))
            finding.severity = milder;
    if (item.contains("x"))
        finding.map_position = MapPosition{item.at("x"), item.at("y")};
    if (item.contains("archive"))
        finding.origin = {item.at("archive"), item.at("file")};
    if (item.contains("line"))
        finding.text_position = {item.at("line"), item.value("column", 1),
                                 item.value("source_line", ""),
                                 item.value("included_from", std::vector<std::string>())};
    return finding;
}

// The parser has no bounds of its own.
void check_json_limits(const Blob& json) {
    constexpr std::size_t most_bytes = 128 << 20;
    constexpr std::size_t deepest = 64;
    const std::string_view text = json.text();
    at_most(most_bytes, text.size(), "bytes of text", json.origin());
    std::size_t depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\\')
            ++i;
        else if (text[i] == '"')
            quoted = !quoted;
        else if (!quoted && (text[i] == '[' || text[i] == '{'))
            at_most(deepest, ++depth, "levels of nesting", json.origin());
        else if (!quoted && (text[i] == ']' || text[i] == '}') && depth > 0)
            --depth;
    }
}

} // namespace

Baseline::Baseline(const Blob& json) {
    check_json_limits(json);
    try {
        const auto document = nlohmann::json::parse(json.text());
        for (const auto& item : document.at("findings"))
            stored_.push_back({item.at("rule").get<std::string>(), stored_finding(item)});
    } catch (const nlohmann::json::parse_error& error) {
        throw Error(json.origin(),
                    "not a baseline: the file must be UTF-8 JSON, as --write-baseline makes it",
                    error.byte - 1);
    } catch (const nlohmann::json::exception&) {
        fail(json.origin(), "not a baseline: it lacks the list of findings that --write-baseline "
                            "or --format json makes");
    }
}

std::size_t Baseline::remove_known(Findings& findings) const {
    if (stored_.empty())
        return 0;
    std::unordered_multimap<std::string, Severity> unmatched;
    for (const auto& [rule, finding] : stored_)
        unmatched.emplace(identity(rule, finding), finding.severity);
    return std::erase_if(findings, [&](const Finding& finding) {
        const auto [first, last] = unmatched.equal_range(identity(finding.rule->name, finding));
        const auto stored = std::find_if(
            first, last, [&](const auto& entry) { return entry.second >= finding.severity; });
        if (stored == last)
            return false;
        unmatched.erase(stored);
        return true;
    });
}

std::string Baseline::updated(const Report& report) const {
    const std::set<std::string_view> sought = sought_rules(report);
    std::set<std::string> checked;
    for (const Origin& origin : report.checked)
        checked.insert(file_key(origin));

    // In this order the file is the same whichever tool wrote last.
    std::multimap<std::string, Finding> entries;
    std::set<std::string> found;
    for (const Finding& finding : report.findings) {
        const std::string key = file_key(finding.origin) + identity(finding.rule->name, finding);
        entries.emplace(key, finding);
        found.insert(key);
    }
    std::deque<Rule> rules;
    for (const auto& [rule, finding] : stored_) {
        const std::string file = file_key(finding.origin);
        const std::string key = file + identity(rule, finding);
        // An archive answers for its entries, since a fault can be mended by taking one out.
        // But every tool can find an entry unreadable, and each reads only those of its own kind.
        const bool is_checked =
            checked.contains(file) ||
            (rule != unreadable_file.name && checked.contains(file_key({finding.origin.file})));
        if (!found.contains(key) && !(sought.contains(rule) && is_checked))
            entries.emplace(key, finding)->second.rule = &rules.emplace_back(Rule{rule});
    }

    Report accepted{.summary = "accepted findings, for --baseline"};
    for (auto& [key, finding] : entries)
        accepted.findings.push_back(std::move(finding));
    return format_json(accepted);
}

} // namespace mw
