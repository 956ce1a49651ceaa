#include "report/report.hpp"

#include "base/system.hpp"

#include <algorithm>

namespace mw {
namespace {

Value::Object member(std::string key, Value value) {
    return {Member{std::move(key), std::move(value)}};
}

std::string uri_of(const std::string& file) {
    constexpr std::string_view unreserved =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~/";
    const std::string path = project_path(file);
    std::string uri;
    if (Path(path).is_absolute())
        uri = path.starts_with('/') ? "file://" : "file:///";
    for (const char c : path) {
        if (unreserved.find(c) == std::string_view::npos)
            uri += fmt::format("%{:02X}", static_cast<std::uint8_t>(c));
        else
            uri += c;
    }
    return uri;
}

Value::Object location_of(const Finding& finding) {
    // Code scanning wants a line even of a binary file.
    Value::Object region = member("startLine", 1);
    if (const auto& at = finding.text_position; at && finding.origin.entry.empty())
        region = {{"startLine", std::max(at->line, 1)}, {"startColumn", std::max(at->column, 1)}};
    return member("physicalLocation",
                  Value::Object{{"artifactLocation", member("uri", uri_of(finding.origin.file))},
                                {"region", std::move(region)}});
}

Value::Object result_of(const Finding& finding, std::ptrdiff_t rule_index) {
    Value::Object properties = member("objects", objects_value(finding));
    if (const auto& at = finding.map_position)
        properties.insert(properties.end(), {{"x", at->x}, {"y", at->y}});
    Value::Object result{{"ruleId", finding.rule->name},
                         {"ruleIndex", rule_index},
                         {"level", name_of(finding.severity)},
                         {"message", member("text", message_with_entry(finding))},
                         {"properties", std::move(properties)}};
    if (!finding.origin.file.empty())
        result.push_back({"locations", Value::List(1, location_of(finding))});
    return result;
}

Value::Object descriptor_of(const Rule& rule) {
    return {{"id", rule.name},
            {"shortDescription", member("text", rule.summary)},
            {"help", member("text", rule.explanation)},
            {"defaultConfiguration", member("level", name_of(rule.severity))}};
}

} // namespace

std::string format_sarif(const Report& report, std::string_view tool, std::string_view version) {
    std::vector<const Rule*> rules;
    Value::List descriptors;
    Value::List results;
    for (const Finding& finding : report.findings) {
        const auto index = std::ranges::find(rules, finding.rule) - rules.begin();
        if (index == std::ssize(rules)) {
            rules.push_back(finding.rule);
            descriptors.emplace_back(descriptor_of(*finding.rule));
        }
        results.emplace_back(result_of(finding, index));
    }
    Value::Object run =
        member("tool", member("driver", Value::Object{{"name", tool},
                                                      {"version", version},
                                                      {"rules", std::move(descriptors)}}));
    run.push_back({"results", std::move(results)});
    Value::List runs;
    runs.emplace_back(std::move(run));
    Value::Object log{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                      {"version", "2.1.0"}};
    log.push_back({"runs", std::move(runs)});
    return to_json(std::move(log));
}

} // namespace mw
