#include "report/baseline.hpp"

#include "base/limits.hpp"
#include "base/name.hpp"
#include "base/text.hpp"
#include "report/report.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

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
    for (const std::string& object : finding.objects)
        if (!parse_number<int>(object.substr(object.find(':') + 1)))
            place += object;
    return place;
}

std::string identity(std::string_view rule, const Finding& finding) {
    std::string text = fmt::format("{}\n{}\n{}", rule, to_upper(leaf_of(finding.origin.name())),
                                   place_of(finding));
    // JSON cannot hold bytes that are not UTF-8, so only ASCII is sure to come back as it went.
    std::erase_if(text, [](char c) { return (c & 0x80) != 0; });
    return text;
}

Finding stored_finding(const nlohmann::json& item) {
    Finding finding{.rule = nullptr,
                    .origin = {item.at("file")},
                    .message = item.value("message", ""),
                    .objects = item.value("objects", std::vector<std::string>()),
                    .severity = Severity::error};
    for (const Severity milder : {Severity::note, Severity::warning})
        if (item.value("severity", "") == name_of(milder))
            finding.severity = milder;
    if (item.contains("x"))
        finding.map_position = MapPosition{item.at("x"), item.at("y")};
    finding.text_position = TextPosition{.source_line = item.value("source_line", "")};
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
        for (const auto& item : document.at("findings")) {
            const Finding finding = stored_finding(item);
            known_.emplace(identity(item.at("rule").get<std::string>(), finding), finding.severity);
        }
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
    if (known_.empty())
        return 0;
    auto unmatched = known_;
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

std::string format_baseline(const Findings& findings) {
    return format_json({.findings = findings, .summary = "accepted findings, for --baseline"});
}

} // namespace mw
