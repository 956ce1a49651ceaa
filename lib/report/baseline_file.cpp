#include "report/baseline_file.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/text_file.hpp"
#include "report/report.hpp"

#include <nlohmann/json.hpp>

namespace mw {
namespace {

Object stored_object(std::string_view text) {
    const std::string_view kind = text.substr(0, text.find(':'));
    const std::string_view id = text.substr(std::min(kind.size() + 1, text.size()));
    const std::optional<std::int64_t> number = parse_number<std::int64_t>(id);
    return number && std::to_string(*number) == id ? object(kind, *number) : object(kind, id);
}

Finding stored_finding(const nlohmann::json& item) {
    Finding finding{.rule = nullptr,
                    .origin = {item.at("file")},
                    .message = item.value("message", ""),
                    .severity = Severity::error};
    for (const std::string& text : item.value("objects", std::vector<std::string>()))
        finding.objects.push_back(stored_object(text));
    for (const Severity milder : {Severity::note, Severity::warning})
        if (item.value("severity", "") == name_of(milder))
            finding.severity = milder;
    if (item.contains("x"))
        finding.map_position = MapPosition{item.at("x"), item.at("y")};
    if (item.contains("amount"))
        finding.amount = item.at("amount").get<double>();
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

std::vector<BaselineEntry> read_baseline(const Blob& file) {
    const Blob json = read_text(file);
    check_json_limits(json);
    std::vector<BaselineEntry> entries;
    try {
        const auto document = nlohmann::json::parse(json.text());
        const int format = document.value(findings_format_key, 1);
        const auto add = [&](const nlohmann::json& item) {
            entries.push_back({item.at("rule").get<std::string>(), stored_finding(item),
                               item.value(findings_format_key, format)});
        };
        for (const auto& item : document.at("findings")) {
            add(item);
            for (const auto& other : item.value("alike", nlohmann::json::array()))
                add(other);
        }
    } catch (const nlohmann::json::parse_error& error) {
        throw Error(json.origin(), "not a baseline: it must be JSON, as --write-baseline makes it",
                    error.byte - 1);
    } catch (const nlohmann::json::exception&) {
        fail(json.origin(), "not a baseline: it lacks the list of findings that --write-baseline "
                            "or --format json makes");
    }
    return entries;
}

std::string write_baseline(std::span<const BaselineEntry> entries) {
    Value::List findings;
    for (const BaselineEntry& entry : entries) {
        Value::Object members = finding_value(entry.rule, entry.finding);
        if (entry.format != findings_format)
            members.push_back({findings_format_key, entry.format});
        findings.emplace_back(std::move(members));
    }
    return to_json(Value::Object{{"summary", "accepted findings, for --baseline"},
                                 {findings_format_key, findings_format},
                                 {"findings", std::move(findings)}});
}

} // namespace mw
